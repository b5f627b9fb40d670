"""Builds the Windows installer on Linux, and tries the tests and the installed app under Wine."""
