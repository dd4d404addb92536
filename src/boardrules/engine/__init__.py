"""A match as JSON: screens, and the requests of a program in any language."""
