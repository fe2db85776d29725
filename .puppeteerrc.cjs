// `npm test` uses a browser that is already there, and downloads one only when it finds none.
module.exports = { skipDownload: true };
