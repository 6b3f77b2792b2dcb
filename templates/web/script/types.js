// The shapes that the modules share. docs/page-internals.md describes them.

/**
 * @typedef {Record<string, string>} Files  Each file's content in base64, by its path.
 * @typedef {Record<string, string>} Keys  By place: `0` is a battalia, and `0/2` one of its entries.
 */

/**
 * A force, a battle or a tournament, whole. Only the server reads its texts.
 * @typedef {object} Draft
 * @property {string} name
 * @property {string} file  What to call a download, less its suffix.
 * @property {string} [force]
 * @property {string} [battle]  In place of a force.
 * @property {string} [tournament]  In place of a force: the text of the event that is organised.
 * @property {string} [event]
 * @property {string} [marks]  The game in progress.
 * @property {string} [opponent]  A copy of his force.
 * @property {Files} [files]
 * @property {Record<string, Keys>} [keys]  By side. A force alone is the side "".
 * @property {Record<string, Record<string, string[]>>} [members]  By side, and only for the server.
 * @property {Record<string, string>} [solved]  By side: the last work of Fill and Fix.
 * @property {OwnList[]} [lists]  Which of its files are army lists.
 */

/**
 * @typedef {{tab?: string, side?: string}} Where
 * @typedef {object} Step
 * @property {string} what
 * @property {Where} [where]  Where the change can be seen.
 * @property {Draft} draft  As it will be if the step is taken, less the files that stay.
 */

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {number} revision  One more at each write.
 * @property {number} created
 * @property {number | null} deleted  When it went into the bin.
 * @property {Draft} draft
 * @property {Step[]} undo
 * @property {Step[]} redo
 */

/**
 * @typedef {object} OwnList
 * @property {string} id  The same for every version of one list.
 * @property {string} name
 * @property {string} system
 * @property {string} file  Its path among the files that hold it.
 */

/** @typedef {OwnList & {files: Files, opened?: number}} OpenedList  With all that it names. */

/**
 * @typedef {object} View
 * @property {string} tab
 * @property {string} open  The panel that is open.
 * @property {string} side  Of a battle.
 */

/**
 * What is on the screen. On the start and paste screens, the id is for the force that they may make.
 * @typedef {object} Showing
 * @property {string} id
 * @property {Kept | null} kept
 * @property {View} view
 * @property {string} html
 */

/**
 * @typedef {object} Answer
 * @property {string} html
 * @property {Draft} [draft]  It has `files` only if they have changed.
 * @property {string[]} [notices]
 * @property {boolean} [failed]  Whether the notices tell of a refusal, though the draft changed.
 * @property {import("./collections.js").Collection} [collection]  If it has changed.
 * @property {string} [what]  The change, as Undo will call it.
 */

/**
 * @typedef {object} Opened
 * @property {Draft[]} drafts  The forces and battles among the files.
 * @property {OpenedList[]} lists
 * @property {Draft} [changed]  The force that was showing, if a file was for it.
 * @property {import("./collections.js").Collection} [collection]
 * @property {string} [what]  That change, as Undo will call it.
 * @property {string} [invitation]  An event's link, under which a force is to be begun.
 * @property {Draft} [organisable]  The tournament that an opened event could become.
 * @property {string} [pasted]  A typed list, to be read.
 * @property {string[]} notices
 * @property {boolean} incomplete  A list names a file that is still to come.
 */

export {};
