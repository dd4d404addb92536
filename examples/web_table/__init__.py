"""A web table for every game of boardrules. It holds no rule of any of them."""
