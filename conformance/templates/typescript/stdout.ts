// Standard output is for answers alone, so whatever your game prints goes to standard error.
// This is a module of its own so that it runs before your game's modules do.

export const send = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
