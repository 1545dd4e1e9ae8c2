"""Files that run on MicroPython as well as CPython. They import only the firmware."""
