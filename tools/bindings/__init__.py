"""Writes what the C header and the Python package declare of each operation."""
