"""The computer round the app: its window, keys, sound and speech."""
