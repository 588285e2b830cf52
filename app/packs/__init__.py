"""Team packs: one file for each team and rules version, and their reader."""
