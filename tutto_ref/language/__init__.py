"""Everything that is said in four languages: templates, rules as sentences, differences, and what a move did."""
