"""Cards, rules, files, search and analysis. No Qt and no OR-Tools."""
