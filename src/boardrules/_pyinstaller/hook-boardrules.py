"""What a frozen app needs: the modules that are imported on use, the data, and the plug-ins."""

# ruff: noqa: N999

from PyInstaller.utils.hooks import collect_data_files, collect_entry_point, collect_submodules

datas, hiddenimports = collect_entry_point("boardrules.games")
datas += collect_data_files("boardrules")
hiddenimports += collect_submodules("boardrules")
