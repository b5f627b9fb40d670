"""Drawing: sharp at any scale, and cached."""
