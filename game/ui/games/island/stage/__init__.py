"""The stage of the Final Reckoning: a moonlit cove, where each captain rises on a heap of gold."""
