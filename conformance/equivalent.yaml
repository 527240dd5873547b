rules: []
engine: []
