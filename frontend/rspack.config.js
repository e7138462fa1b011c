// The usual ids hash the checkout's path, so that two checkouts would build different files.
module.exports = { optimization: { moduleIds: "natural", chunkIds: "natural" } };
