"""Changes to boards and positions, as functions of values. The files' readers judge them."""
