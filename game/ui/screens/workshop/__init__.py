"""The workshop: drawing boards, setting up positions, and putting a board on trial."""
