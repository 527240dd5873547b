"""From wrong answers to their causes: findings, readings and house-rule hints."""
