"""Any board drawn as an island."""
