"""Pieces on the table and how they move. Animation only displays; it decides nothing."""
