BEGIN TRANSACTION;
CREATE TABLE links (
    token TEXT PRIMARY KEY, table_id INTEGER NOT NULL REFERENCES tables, seat INTEGER NOT NULL
);
INSERT INTO "links" VALUES('T7EUuKJwEkXbdKHvBW3wJkvWmQL6Mq9P',1,0);
INSERT INTO "links" VALUES('Y70Ft01_DQCsZM0r_OgQ7lbkKpG1XFKC',1,1);
INSERT INTO "links" VALUES('dYfXqm45y0m_Nn-mxWbNJUXEBFoZPgDi',2,0);
INSERT INTO "links" VALUES('vGaaGbnJZOJFT4o-gjCijRfd8F6mzLbj',2,1);
INSERT INTO "links" VALUES('nkPYlqJyO4Fj1kqUI52GrNFMOLAOP8d2',3,0);
INSERT INTO "links" VALUES('O33WLm-SfpNI2LTvsgvJp06T1Ru70X5P',3,2);
INSERT INTO "links" VALUES('qLUP_G66-A08VLn1y-yYiqqg8IsIRBfN',4,0);
INSERT INTO "links" VALUES('qGwPZcB4PqNJ2IYhs4QQTWkEG8hLLCbN',4,1);
INSERT INTO "links" VALUES('KouqK7U0y4RBMYpFzf-7H1jDtlapu6Ar',5,0);
INSERT INTO "links" VALUES('adjfd7cWsM37SHfUKWlOYxKFECdOzuLL',5,1);
INSERT INTO "links" VALUES('-JUBpI3UYVUj6iQqi4P-E4EVq9iYVQnj',5,2);
INSERT INTO "links" VALUES('tBOiytYbEhbpC21f-zaCpTBhptFQGn_p',6,0);
INSERT INTO "links" VALUES('MuqH4FzgG_wrsy67273ZbybuUUJPMh8T',7,0);
INSERT INTO "links" VALUES('Jc1DEgEvaLn3Fu_BBc3OKumL5A0uvQSX',8,0);
INSERT INTO "links" VALUES('DYZQgXNQWljUDREL0iAhxNMRipYG7C7r',8,1);
INSERT INTO "links" VALUES('gp65CX_HbULf5JNgdoAdgJhxuNN2c2jP',9,0);
INSERT INTO "links" VALUES('k7z7WusExkF_7m-33D3Q8ffvu02dEGQM',9,1);
CREATE TABLE rematches (
    token TEXT PRIMARY KEY REFERENCES links, next_token TEXT NOT NULL REFERENCES links
);
INSERT INTO "rematches" VALUES('T7EUuKJwEkXbdKHvBW3wJkvWmQL6Mq9P','dYfXqm45y0m_Nn-mxWbNJUXEBFoZPgDi');
INSERT INTO "rematches" VALUES('Y70Ft01_DQCsZM0r_OgQ7lbkKpG1XFKC','vGaaGbnJZOJFT4o-gjCijRfd8F6mzLbj');
CREATE TABLE tables (
    id INTEGER PRIMARY KEY, record TEXT NOT NULL, seed TEXT NOT NULL, seats TEXT NOT NULL
);
INSERT INTO "tables" VALUES(1,'{"format": 1, "game": "qwixx", "revision": 1, "options": {"players": 3}, "chance": "auto", "moves": ["*: roll w1 w4 r6 y5 g1 b5", "2: red 5", "0: yellow 5", "1: pass", "0: yellow 6", "*: roll w2 w2 r6 y5 g1 b4", "2: yellow 4", "0: blue 4", "1: pass", "1: blue 6", "*: roll w1 w5 r5 y5 g5 b5", "2: red 6", "0: pass", "1: red 6", "2: green 10", "*: roll w3 w3 r6 y1 g3 b3", "2: yellow 6", "0: pass", "1: yellow 6", "0: green 6", "*: roll w3 w3 r3 y3 g4 b6", "2: pass", "0: pass", "1: green 6", "1: pass", "*: roll w1 w5 r1 y6 g2 b1", "2: green 6", "0: pass", "1: pass", "2: yellow 7", "*: roll w3 w5 r2 y3 g1 b5", "2: pass", "0: yellow 8", "1: pass", "0: red 7", "*: roll w1 w5 r6 y6 g1 b2", "2: pass", "0: pass", "1: pass", "1: blue 3", "*: roll w1 w5 r5 y1 g4 b2", "2: pass", "0: pass", "1: pass", "2: green 5", "*: roll w1 w2 r5 y3 g4 b6", "2: pass", "0: pass", "1: green 3", "0: green 5", "*: roll w1 w2 r4 y2 g5 b2", "2: pass", "0: pass", "1: pass", "1: pass", "*: roll w1 w3 r1 y5 g3 b6", "2: green 4", "0: green 4", "1: pass", "2: yellow 8", "*: roll w3 w3 r2 y5 g2 b1", "2: pass", "0: pass", "1: pass", "0: pass", "*: roll w2 w4 r4 y3 g6 b3", "2: pass", "0: pass", "1: pass", "1: red 8", "*: roll w4 w6 r3 y2 g3 b2", "2: blue 10", "0: yellow 10", "1: red 10", "2: pass", "*: roll w1 w6 r4 y2 g2 b3", "2: red 7", "0: pass", "1: yellow 7", "0: green 3", "*: roll w3 w4 r2 y3 g4 b1", "2: pass", "0: pass", "1: pass", "1: pass", "*: roll w4 w6 r5 y2 g5 b6", "2: red 10", "0: pass", "1: pass", "2: red 11", "*: roll w2 w6 r2 y4 g2 b4", "2: blue 8", "0: pass", "1: pass", "0: pass", "*: roll w1 w4 r4 y2 g2 b4", "2: pass", "0: pass", "1: pass", "1: pass", "*: roll w3 w6 r5 y2 g5 b3", "2: pass", "0: pass", "1: yellow 9", "2: blue 6", "*: roll w1 w2 r4 y1 g6 b1", "2: pass", "0: pass", "1: pass", "0: blue 3", "*: roll w1 w2 r5 y3 g5 b3", "2: green 3", "0: pass", "1: pass", "1: pass"]}','153344596289875499964300622664685066388','[{"name": "Zo\u00eb", "bot": null}, {"name": "Bo", "bot": null}, {"name": "Robo", "bot": "easy"}]');
INSERT INTO "tables" VALUES(2,'{"format": 1, "game": "qwixx", "revision": 1, "options": {"players": 3}, "chance": "auto", "moves": ["*: roll w2 w3 r3 y5 g4 b3"]}','282752780160124030749413536440190881779','[{"name": "Zo\u00eb", "bot": null}, {"name": "Bo", "bot": null}, {"name": "Robo", "bot": "easy"}]');
INSERT INTO "tables" VALUES(3,'{"format": 1, "game": "keezen", "revision": 1, "options": {"players": 4, "teams": true, "swap": true, "jokers": 0, "king_moves": true, "jack_from_start": false, "quick_return": false}, "chance": "auto", "moves": ["*: draw A A 6 6 8", "*: draw 5 7 8 10 10", "*: draw 3 5 7 9 K", "*: draw A 2 3 6 J", "1: give 5", "3: give A", "0: give A", "2: give 9", "0: A enter", "1: A enter", "2: A enter", "3: fold", "0: 8 0>8", "1: 10 16>26"]}','134735782353705392756635400961306649525','[{"name": "Ann", "bot": null}, {"name": "Robo", "bot": "heuristic"}, {"name": "Bo", "bot": null}, {"name": "Max", "bot": "expert"}]');
INSERT INTO "tables" VALUES(4,'{"format": 3, "game": "qwixx.longo", "revision": 1, "options": {"players": 2}, "chance": "auto", "moves": ["*: roll w6 w6 r5 y4 g8 b4", "0: red 12", "1: blue 12", "0: green 14", "*: roll w5 w6 r7 y3 g3 b3", "0: yellow 11", "1: green 16", "1: blue 9", "*: roll w1 w4 r5 y2 g4 b8", "0: pass", "*: (stopped)"]}','21655961397249525934998228921148492427','[{"name": "Ann", "bot": null}, {"name": "Bo", "bot": null}]');
INSERT INTO "tables" VALUES(5,'{"format": 3, "game": "fwiip", "revision": 1, "options": {"players": 3, "deck": {"1": 5, "2": 5, "3": 5, "4": 5, "5": 5, "6": 5, "7": 5, "X": 7}, "reward": false, "teams": false, "rounds": 3, "house_rules": []}, "chance": "auto", "moves": ["*: draw 3 4 5 6 7 X", "*: draw 2 3 6 7 X X", "*: draw 1 1 2 5 5 6", "0: 3+X2", "1: 2+X3", "0: 5", "0: (left)", "1: 6+X3", "2: 5+6", "0: 4+7", "2: 1"]}','300642647705106948262366919931218550085','[{"name": "Ann", "bot": null}, {"name": "Bo", "bot": null}, {"name": "Cy", "bot": null}]');
INSERT INTO "tables" VALUES(6,'{"format": 3, "game": "qwixx", "revision": 1, "options": {"players": 3}, "chance": "auto", "moves": ["*: roll w3 w6 r4 y2 g3 b3", "1: pass", "2: green 9", "0: pass", "0: green 9", "*: roll w2 w6 r2 y3 g4 b2", "1: pass", "2: green 8", "0: pass", "1: yellow 9", "*: roll w3 w4 r3 y3 g6 b1", "1: green 7", "2: green 7", "0: yellow 7", "2: pass", "*: roll w5 w5 r5 y6 g5 b5", "1: pass", "2: blue 10", "0: (left)", "*: (stopped)"]}','136079755239946686217898206473896319441','[{"name": "Ann", "bot": null}, {"name": "Robo", "bot": "random"}, {"name": "Max", "bot": "heuristic"}]');
INSERT INTO "tables" VALUES(7,'{"format": 1, "game": "qwixx.pad", "revision": 1, "options": {"players": 1, "sheet": "mixx_a"}, "chance": "auto", "moves": ["0: yellow 2", "0: yellow 3", "0: yellow 4"]}','290197671966714590175322161939054892360','[{"name": "Ann", "bot": null}]');
INSERT INTO "tables" VALUES(8,'{"format": 2, "game": "qenj", "revision": 1, "options": {"players": 2, "heights": [2, 3, 2, 2, 3, 2, 2, 3, 2], "arrows": "shared", "draw_after": 100}, "chance": "auto", "moves": ["*: layout bg rgg gb rr bbr bb gb ggr rr", "0: sit south", "1: 3 from 5 north", "1: take 1", "0: 2 from 1 south", "1: (resigned)"]}','50842169458320462987410409649598626180','[{"name": "Ann", "bot": null}, {"name": "Bo", "bot": null}]');
INSERT INTO "tables" VALUES(9,'{"format": 1, "game": "qwixx.cards", "revision": 1, "options": {"players": 2, "jokers": false, "refill": "at_once"}, "chance": "auto", "moves": ["*: draw y2 b5 b6 b7", "*: draw r9 y10 g2 b10", "*: draw g9", "*: draw r12", "*: draw y3", "*: draw b8", "*: draw g6", "0: take 1", "*: draw b3", "0: pass", "1: pass", "0: play y2", "0: yellow 2", "1: take 4", "*: draw y11"]}','17802998827911214857889227489234791638','[{"name": "Ann", "bot": null}, {"name": "Bo", "bot": null}]');
COMMIT;
