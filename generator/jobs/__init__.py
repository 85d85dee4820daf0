"""The work behind the commands that span several parts: checking, building, explaining, starting."""
