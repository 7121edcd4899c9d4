"""Writes the parts of the bindings that follow from the C header. Run it as tools/generate."""
