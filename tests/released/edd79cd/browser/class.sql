PRAGMA application_id = 1346459459;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE documents (
        learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
        lesson TEXT NOT NULL,
        try INTEGER NOT NULL,
        name TEXT NOT NULL,
        revision INTEGER NOT NULL,
        size INTEGER NOT NULL,
        fields TEXT NOT NULL,
        PRIMARY KEY (learner, lesson, try, name)
    );
INSERT INTO "documents" VALUES(1,'lesson-0',1,'start',1798751998680,103,'{"name": "Ivy", "class_code": "PFVP9V no. 1", "lesson": 0, "id": "2ccb832d16f4aea6", "seed": 478266676}');
INSERT INTO "documents" VALUES(1,'lesson-0',1,'answer-cards_on_the_table',1798751999302,409,'{"question": "cards_on_the_table", "kind": "number", "title": "Exercise 1: Count the cards", "prompt": "How many cards lie on the table at the start of a game of K-9 Capers? Type your answer in the box, and press **Check**.", "stretch": false, "place": 0, "attempts": [{"answer": "36", "result": "right", "misconception": null}], "count": 1, "hints": 0, "solution_seen": false, "draft": "", "seed": 478266676}');
INSERT INTO "documents" VALUES(1,'lesson-0',1,'summary',1798751999610,43,'{"done": 1, "needed": 6, "seed": 478266676}');
CREATE TABLE keys (
        hash TEXT PRIMARY KEY,
        learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE
    );
INSERT INTO "keys" VALUES('774b60c9dc40715fa8a2704d33f478fa334d8d867c8c31eccec744495acd8ea8',1);
CREATE TABLE learners (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        personal_code TEXT NOT NULL UNIQUE,
        is_removed INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "learners" VALUES(1,'Ivy','4RRXM7XX',0);
CREATE TABLE removed_entries (
        learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
        lesson TEXT NOT NULL,
        name TEXT NOT NULL,
        PRIMARY KEY (learner, lesson, name)
    );
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('token','"395f756156d7326c3fd80af6c3085c1ead57d7bc64909537"');
INSERT INTO "settings" VALUES('class_id','"3214a7e954b2"');
INSERT INTO "settings" VALUES('class_code','"PFVP9V"');
INSERT INTO "settings" VALUES('is_open','true');
INSERT INTO "settings" VALUES('port','51945');
INSERT INTO "settings" VALUES('link','"http://class.test:51945/"');
CREATE INDEX documents_by_revision ON documents (learner, revision, size);
CREATE INDEX documents_by_lesson ON documents (lesson, name);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('learners',1);
COMMIT;
