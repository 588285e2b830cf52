"""The database: its tables, its engine, and the teams loaded into it."""
