-- A simulated class, as version 1 of the schema stored it. Never edit this.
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
INSERT INTO "documents" VALUES(1,'lesson-1',1,'start',1798229161355,103,'{"name": "Ava", "class_code": "FKJKN9 no. 1", "lesson": 1, "id": "ef4bb17ea4db1c7e", "seed": 569731460}');
INSERT INTO "documents" VALUES(1,'lesson-1',1,'answer-first_card_is_one',1798229161356,449,'{"question": "first_card_is_one", "kind": "chance", "title": "Exercise 3: The exact chance", "prompt": "What is the exact chance that a try finds a 1? Give it as a fraction.", "stretch": false, "place": 0, "attempts": [{"answer": "1/2", "result": "wrong", "misconception": "Two outcomes means fifty-fifty"}, {"answer": "1/9", "result": "right", "misconception": null}], "count": 2, "hints": 0, "solution_seen": false, "draft": "", "seed": 569731460}');
INSERT INTO "documents" VALUES(1,'lesson-1',1,'answer-mias_share',1798229161357,397,'{"question": "mias_share", "kind": "chance", "title": "Exercise 1: Mia''s share", "prompt": "Your **share** is your finds divided by your tries. Mia found a 1 three times, and missed 17 times. What is her share?", "stretch": false, "place": 1, "attempts": [{"answer": "1/2", "result": "wrong", "misconception": null}], "count": 1, "hints": 0, "solution_seen": false, "draft": "", "seed": 569731460}');
INSERT INTO "documents" VALUES(1,'lesson-1',1,'share-tries',1798229161358,88,'{"pool": "codes-tries", "code": "PAW10K041MP14K1XD5FVK9X5Y50RFF88NV", "seed": 569731460}');
INSERT INTO "documents" VALUES(2,'lesson-1',1,'start',1798229161367,103,'{"name": "Ben", "class_code": "FKJKN9 no. 2", "lesson": 1, "id": "64157e0cda8be67a", "seed": 352464015}');
INSERT INTO "documents" VALUES(2,'lesson-1',1,'answer-first_card_is_one',1798229161368,360,'{"question": "first_card_is_one", "kind": "chance", "title": "Exercise 3: The exact chance", "prompt": "What is the exact chance that a try finds a 1? Give it as a fraction.", "stretch": false, "place": 0, "attempts": [{"answer": "1/3", "result": "wrong", "misconception": null}], "count": 1, "hints": 0, "solution_seen": false, "draft": "", "seed": 352464015}');
CREATE TABLE keys (
        hash TEXT PRIMARY KEY,
        learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE
    );
INSERT INTO "keys" VALUES('863b4f21bd99e328997812b5c29fa56acc1e6acc892913edab02e63e967a373d',1);
INSERT INTO "keys" VALUES('4929a153a754a32f9a09900f0b8e5fbbe16529257bb4d0c9126bf52aa557c558',2);
CREATE TABLE learners (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        personal_code TEXT NOT NULL UNIQUE,
        is_removed INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "learners" VALUES(1,'Ava','HPJPGT9R',0);
INSERT INTO "learners" VALUES(2,'Ben','CJRMHH29',1);
CREATE TABLE removed_entries (
        learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
        lesson TEXT NOT NULL,
        name TEXT NOT NULL,
        PRIMARY KEY (learner, lesson, name)
    );
INSERT INTO "removed_entries" VALUES(1,'lesson-1','answer-mias_share');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('class_id','"818e508ba6e9"');
INSERT INTO "settings" VALUES('class_code','"FKJKN9"');
INSERT INTO "settings" VALUES('is_open','true');
INSERT INTO "settings" VALUES('token','"made-up-for-this-test"');
CREATE INDEX documents_by_revision ON documents (learner, revision, size);
CREATE INDEX documents_by_lesson ON documents (lesson, name);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('learners',2);
COMMIT;
