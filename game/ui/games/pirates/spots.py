"""What can be pointed at, besides the points and harbours, which go by their numbers."""

DICE = "dice"
BAR = "bar"
