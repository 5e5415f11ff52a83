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
INSERT INTO "documents" VALUES(1,'lesson-1',1,'start',1798751943865,103,'{"name": "Eva", "class_code": "W9SSZH no. 1", "lesson": 1, "id": "a3f236c5519329ac", "seed": 303091257}');
INSERT INTO "documents" VALUES(1,'lesson-1',1,'answer-first_card_is_one',1798751944628,361,'{"question": "first_card_is_one", "kind": "chance", "title": "Exercise 3: The exact chance", "prompt": "What is the exact chance that a try finds a 1? Give it as a fraction.", "stretch": false, "place": 0, "attempts": [{"answer": "2/18", "result": "right", "misconception": null}], "count": 1, "hints": 0, "solution_seen": false, "draft": "", "seed": 303091257}');
INSERT INTO "documents" VALUES(1,'lesson-1',1,'experiment-three_tries',1798751944629,107,'{"experiment": "three_tries", "first": [true, true, true], "latest": [true, true, true], "seed": 303091257}');
INSERT INTO "documents" VALUES(1,'lesson-1',1,'share-three_tries',1798751944630,104,'{"pool": "codes-three_tries", "code": "PAW10S01XZ8H0D678799H3HKJS570YWZM2SKM16B6MD3", "seed": 303091257}');
INSERT INTO "documents" VALUES(1,'lesson-1',1,'table-f1c2c9b597-1',1798751944631,615,'{"setup": "f1c2c9b597", "cell": "10425ef2f1", "games": [{"save": {"format": "pawlab-game", "version": 1, "game": "capers", "players": ["You"], "played_by": ["person"], "first": 0, "seed": 303091257, "options": {"ranks": 2, "copies": 4, "die": [1, 2, 3]}, "deal": [1, 1, 2, 2, 1, 1, 2, 2], "rolls": [3], "moves": ["roll", "flip 1", "flip 7"]}, "is_over": true, "time": 1798751944400}], "state": {"deals": 1, "next_first": 0, "next_level": null, "given_moves": 0, "pace": "medium", "on": {"odds": false, "seen": false, "text": false}, "was_reminded": false, "asked": "fcf8a45744"}, "set_aside": [], "seed": 303091257}');
INSERT INTO "documents" VALUES(2,'lesson-1',1,'start',1798751947764,105,'{"name": "Ben K", "class_code": "W9SSZH no. 2", "lesson": 1, "id": "96c5bdcd5f10db62", "seed": 758652239}');
INSERT INTO "documents" VALUES(2,'lesson-1',1,'answer-mias_share',1798751947765,398,'{"question": "mias_share", "kind": "chance", "title": "Exercise 1: Mia''s share", "prompt": "Your **share** is your finds divided by your tries. Mia found a 1 three times, and missed 17 times. What is her share?", "stretch": false, "place": 0, "attempts": [{"answer": "3/20", "result": "right", "misconception": null}], "count": 1, "hints": 0, "solution_seen": false, "draft": "", "seed": 758652239}');
INSERT INTO "documents" VALUES(3,'lesson-1',1,'start',1798751948383,103,'{"name": "Avs", "class_code": "W9SSZH no. 3", "lesson": 1, "id": "97135f5d32f8af1d", "seed": 473883738}');
INSERT INTO "documents" VALUES(3,'lesson-1',1,'answer-first_card_is_one',1798751948384,360,'{"question": "first_card_is_one", "kind": "chance", "title": "Exercise 3: The exact chance", "prompt": "What is the exact chance that a try finds a 1? Give it as a fraction.", "stretch": false, "place": 0, "attempts": [{"answer": "1/3", "result": "wrong", "misconception": null}], "count": 1, "hints": 0, "solution_seen": false, "draft": "", "seed": 473883738}');
INSERT INTO "documents" VALUES(3,'lesson-1',1,'share-three_tries',1798751948385,104,'{"pool": "codes-three_tries", "code": "PAW10S01XZ7FG0GCK1G9KNMSXKF1MQDFSHNDN6JWMKM9", "seed": 473883738}');
INSERT INTO "documents" VALUES(4,'lesson-1',1,'start',1798751948394,103,'{"name": "Rex", "class_code": "W9SSZH no. 4", "lesson": 1, "id": "cb9a0ed3078b70a1", "seed": 506233851}');
INSERT INTO "documents" VALUES(4,'lesson-1',1,'answer-first_card_is_one',1798751948395,360,'{"question": "first_card_is_one", "kind": "chance", "title": "Exercise 3: The exact chance", "prompt": "What is the exact chance that a try finds a 1? Give it as a fraction.", "stretch": false, "place": 0, "attempts": [{"answer": "1/3", "result": "wrong", "misconception": null}], "count": 1, "hints": 0, "solution_seen": false, "draft": "", "seed": 506233851}');
INSERT INTO "documents" VALUES(4,'lesson-1',1,'share-three_tries',1798751948396,104,'{"pool": "codes-three_tries", "code": "PAW10S01XZCX0RS6MKHY8420D47YHQKMYD6Q26WBPF6R", "seed": 506233851}');
INSERT INTO "documents" VALUES(2,'lesson-1',1,'experiment-three_tries',1798751948710,111,'{"experiment": "three_tries", "first": [true, false, false], "latest": [false, true, false], "seed": 758652239}');
INSERT INTO "documents" VALUES(2,'lesson-1',1,'share-three_tries',1798751948711,107,'{"pool": "codes-three_tries", "code": "PAW10V04QFD79S87MN2RRQJ2HXY3J44VSMF7PW1FN2X8P3G", "seed": 758652239}');
INSERT INTO "documents" VALUES(2,'lesson-1',1,'table-0ac4ed89fd-1',1798751948712,606,'{"setup": "0ac4ed89fd", "cell": "10425ef2f1", "games": [{"save": {"format": "pawlab-game", "version": 1, "game": "capers", "players": ["You"], "played_by": ["person"], "first": 0, "seed": 758652239, "options": {"ranks": 2, "copies": 4, "die": [1, 2, 3]}, "deal": [1, 1, 1, 2, 1, 2, 2, 2], "rolls": [1], "moves": ["roll", "flip 6"]}, "is_over": false, "time": 1798751948484}], "state": {"deals": 1, "next_first": 0, "next_level": null, "given_moves": 0, "pace": "medium", "on": {"odds": false, "seen": false, "text": false}, "was_reminded": false, "asked": "fcf8a45744"}, "set_aside": [], "seed": 758652239}');
CREATE TABLE keys (
        hash TEXT PRIMARY KEY,
        learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE
    );
INSERT INTO "keys" VALUES('6c55623225872fd49413f156ce568aa193f1dc7f4fd7e0aaff73ab330a0b2e14',1);
INSERT INTO "keys" VALUES('de87b0ac83a2eca8f8db82e3d0e44c4f162759ea06385f4dd4fba21838a7caf9',2);
INSERT INTO "keys" VALUES('f1afc2e69e4f26eabc23f48b079f4e659aa5089753f634556a692e90249396e4',3);
INSERT INTO "keys" VALUES('3cfb98fc768fea888108d2ec06edb8c36239c6c23dd1d4355e232b03e961cfd3',4);
CREATE TABLE learners (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        personal_code TEXT NOT NULL UNIQUE,
        is_removed INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "learners" VALUES(1,'Eva','TFW2K4MR',0);
INSERT INTO "learners" VALUES(2,'Ben K','JJKVSWST',0);
INSERT INTO "learners" VALUES(3,'Ava','6FKWT69D',0);
INSERT INTO "learners" VALUES(4,'Rex','MZDVPKSP',1);
CREATE TABLE removed_entries (
        learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
        lesson TEXT NOT NULL,
        name TEXT NOT NULL,
        PRIMARY KEY (learner, lesson, name)
    );
INSERT INTO "removed_entries" VALUES(3,'lesson-1','share-three_tries');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('token','"cf657975e7f1e9e052e684f802c9f81fde9825130f46795d"');
INSERT INTO "settings" VALUES('class_id','"335ed9a54a74"');
INSERT INTO "settings" VALUES('class_code','"W9SSZH"');
INSERT INTO "settings" VALUES('is_open','true');
INSERT INTO "settings" VALUES('port','37281');
INSERT INTO "settings" VALUES('link','"http://127.0.0.1:37281/"');
CREATE INDEX documents_by_revision ON documents (learner, revision, size);
CREATE INDEX documents_by_lesson ON documents (lesson, name);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('learners',5);
COMMIT;
