"""What writes in the content folder: new sites, puzzles, drafts and records."""
