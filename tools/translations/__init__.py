"""Keeps the catalogues in `assets/locale` in step with the English, and compiles them."""
