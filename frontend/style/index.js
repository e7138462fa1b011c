// The pictures' own stylesheets, in the order in which prevlib/pictures/markup.py joins them.
const sheets = require.context("../../prevlib/pictures", true, /\.css$/);
sheets.keys().sort((a, b) => (a.split("/").at(-1) < b.split("/").at(-1) ? -1 : 1)).forEach(sheets);
require("./lesson.css");
require("./bar.css");
require("./backup.css");
require("./desk.css");
