"""The rule books and the credits."""
