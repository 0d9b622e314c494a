BEGIN TRANSACTION;
CREATE TABLE accounts (
    name TEXT NOT NULL, side TEXT NOT NULL,
    used INTEGER NOT NULL, kept_s REAL NOT NULL, listed INTEGER NOT NULL, last_side TEXT,
    games TEXT NOT NULL, sitting INTEGER, last_game INTEGER, unseen TEXT NOT NULL,
    moved_on TEXT NOT NULL, plain TEXT NOT NULL, called_day INTEGER NOT NULL,
    password TEXT, heard INTEGER NOT NULL DEFAULT 0, joined_s REAL,
    PRIMARY KEY (name, side)
) WITHOUT ROWID;
INSERT INTO "accounts" VALUES('ALONE','TCP',20,3.17088034250143952657e+07,1,NULL,'[21]',21,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ASKED','TCP',23,3.17088032577091120185e+07,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ASKER','TCP',23,0.0,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ENTERED','TCP',28,0.0,1,NULL,'[26]',NULL,28,'[28]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST1','TCP',0,0.0,1,NULL,'[1]',1,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST10','TCP',10,3.17088012450759597132e+07,1,NULL,'[]',10,10,'[]','[]','[]',20818,'scrypt:16384:8:1:c95c82ac4093c49bc1b258c451d77e25:994b545a08c4d5b191e12786f82977738e5a7ab01cfefbff16b8a7c6d449999e',0,NULL);
INSERT INTO "accounts" VALUES('FIRST11','TCP',11,3.17088016225233785801e+07,1,NULL,'[]',11,11,'[]','[]','[]',20818,'scrypt:16384:8:1:fe23b186fe9d52ecb175920603fcf991:df285314836deff575a595cf028911f9f950fa7e5486049dabdf12e82bd6fe14',0,NULL);
INSERT INTO "accounts" VALUES('FIRST12','TCP',11,0.0,1,NULL,'[12]',12,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST13','TCP',12,0.0,1,NULL,'[13]',13,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST14','TCP',13,0.0,1,NULL,'[14]',14,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST15','TCP',14,0.0,1,NULL,'[15]',15,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST16','TCP',15,0.0,1,NULL,'[16]',16,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST17','TCP',17,0.0,1,NULL,'[]',17,17,'[]','[]','[]',20818,'scrypt:16384:8:1:66f18bd223e509d9a02b6a82cd4f62cd:b43e2dae934274aefbb14641152b035cf447851c8bd03a76a5c362b516729919',0,NULL);
INSERT INTO "accounts" VALUES('FIRST18','TCP',17,0.0,1,NULL,'[18]',18,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST19','TCP',18,0.0,1,NULL,'[19]',19,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST2','TCP',1,0.0,1,NULL,'[2]',2,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST20','TCP',19,0.0,1,NULL,'[20]',20,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST3','TCP',2,0.0,1,NULL,'[3]',3,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST4','TCP',3,0.0,1,NULL,'[4]',4,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST5','TCP',4,0.0,1,NULL,'[5]',5,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST6','TCP',5,0.0,1,NULL,'[6]',6,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST7','TCP',6,0.0,1,NULL,'[7]',7,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST8','TCP',7,0.0,1,NULL,'[8]',8,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST9','TCP',8,0.0,1,NULL,'[9]',9,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('LEFT','TCP',28,0.0,1,NULL,'[]',NULL,28,'[27,28]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('N0AIR','AIR',21,0.0,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,1,NULL);
INSERT INTO "accounts" VALUES('N0BOTH','AIR',23,3.17088029501122981306e+07,1,NULL,'[23]',23,NULL,'[]','[]','[]',20818,NULL,1,2.9501122989995565149e+00);
INSERT INTO "accounts" VALUES('N0SOON','TCP',23,90002.995947132,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND1','TCP',0,0.0,1,NULL,'[1]',1,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND10','TCP',10,3.17088012450759597132e+07,1,NULL,'[]',10,10,'[10]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND11','TCP',11,3.17088016225233785801e+07,1,NULL,'[]',11,11,'[11]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND12','TCP',11,0.0,1,NULL,'[12]',12,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND13','TCP',12,0.0,1,NULL,'[13]',13,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND14','TCP',13,0.0,1,NULL,'[14]',14,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND15','TCP',14,0.0,1,NULL,'[15]',15,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND16','TCP',15,0.0,1,NULL,'[16]',16,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND17','TCP',17,0.0,1,NULL,'[]',17,17,'[17]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND18','TCP',17,0.0,1,NULL,'[18]',18,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND19','TCP',18,0.0,1,NULL,'[19]',19,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND2','TCP',1,0.0,1,NULL,'[2]',2,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND20','TCP',19,0.0,1,NULL,'[20]',20,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND3','TCP',2,0.0,1,NULL,'[3]',3,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND4','TCP',3,0.0,1,NULL,'[4]',4,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND5','TCP',4,0.0,1,NULL,'[5]',5,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND6','TCP',5,0.0,1,NULL,'[6]',6,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND7','TCP',6,0.0,1,NULL,'[7]',7,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND8','TCP',7,0.0,1,NULL,'[8]',8,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND9','TCP',8,0.0,1,NULL,'[9]',9,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('STAYED','TCP',27,0.0,1,NULL,'[26]',NULL,27,'[27]','[]','[]',20818,NULL,0,NULL);
CREATE TABLE bans (ban TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "bans" VALUES('203.0.113.0/24');
INSERT INTO "bans" VALUES('SPAMMER');
CREATE TABLE codes (name TEXT PRIMARY KEY, codes TEXT NOT NULL, until_s REAL NOT NULL);
INSERT INTO "codes" VALUES('N0SOON','[{"digits":"118332","until_s":3602.995947132,"run":1,"session":45,"joins":true}]',3602.995947132);
CREATE TABLE contacts (          -- senders of short messages
    name TEXT NOT NULL, side TEXT NOT NULL, proof TEXT NOT NULL, contact TEXT NOT NULL,
    awaited TEXT,                -- its address, while news waits for it to be heard
    PRIMARY KEY (name, side, proof)
);
CREATE TABLE counters (
    uptime_s REAL NOT NULL,      -- how long the games' clocks have run, over all starts
    last_id INTEGER NOT NULL,
    ballast BLOB                 -- written and removed, to see whether the disk has room
, sysop_edits INTEGER NOT NULL DEFAULT 0, last_letter INTEGER NOT NULL DEFAULT 0);
INSERT INTO "counters" VALUES(4.24986838399945554556e+00,28,NULL,2,1);
CREATE TABLE keys (              -- digests, in the order of their making
    name TEXT NOT NULL, side TEXT NOT NULL, place INTEGER NOT NULL, digest TEXT NOT NULL,
    PRIMARY KEY (name, side, place)
) WITHOUT ROWID;
INSERT INTO "keys" VALUES('FIRST16','TCP',0,'07b233ac38b00dccd2122d3cf2fe9e71a11c3ac1c4200154328ef795bf2942f0');
INSERT INTO "keys" VALUES('SECOND17','TCP',0,'1496308f268d6680e89c7b437f22baf6a7d79b477eb594cfbf5278971dc7488e');
INSERT INTO "keys" VALUES('ENTERED','TCP',0,'1b6498861278a4b4e8a8ad1e99f127fa0ad1b80bc3858039f77f995c39abfdcf');
INSERT INTO "keys" VALUES('FIRST2','TCP',0,'1cb31c38aa0b3821fea65a5bc25fb3c79a414cf24892ef34590150b042484361');
INSERT INTO "keys" VALUES('SECOND15','TCP',0,'216fa388a613c61eca7f56d0f9ae2e9b34732894ef47f9b9f5dd91e63df0fe26');
INSERT INTO "keys" VALUES('SECOND9','TCP',0,'239d86ea2063902d8f2a46311e4392fb986ed2b6c2f4104e83903e9ce302b988');
INSERT INTO "keys" VALUES('FIRST3','TCP',0,'343fee783ba35d7e95205ca69f8f54c4e0dcfdbfe0edaf3fcbb32c83b63e401f');
INSERT INTO "keys" VALUES('FIRST17','TCP',0,'392fd9cc90fc9e63c218fb4ae55a536b8d428c29cae9dabc8f03722350bb8123');
INSERT INTO "keys" VALUES('FIRST6','TCP',0,'3c4c3947a0801b43e5d33b051949052e71ddab5404f2d517385b4456eec43cae');
INSERT INTO "keys" VALUES('ASKER','TCP',0,'40e50f7ef822c080284173dcfaf5d012d6101dcc1907ab1cec363ad99f58b151');
INSERT INTO "keys" VALUES('SECOND13','TCP',0,'4510926acf7be4746d5e3c2624c0fd13d175e509e4feea167884841d3ea601a9');
INSERT INTO "keys" VALUES('STAYED','TCP',0,'4de0c42aae65ba0b07d03967c03b2cad71cc8f0d73554579cad65687874f1364');
INSERT INTO "keys" VALUES('SECOND14','TCP',0,'51341c689c97820fa77fa3d1e7f759751f721b6ceea59f57f8e47ef55f8a2fbf');
INSERT INTO "keys" VALUES('SECOND19','TCP',0,'53f8eee99601f1b41f4b69783a3fb03698079bb1ea4f3044aff97cbee078839c');
INSERT INTO "keys" VALUES('SECOND5','TCP',0,'55b5330615906205b66368b9af8b72a94bd16a3caf3065b9e645670ce230714c');
INSERT INTO "keys" VALUES('FIRST4','TCP',0,'6068d28005a62138bab07eb279506b7314ce91d69c29ee453ab9a3f9f6433858');
INSERT INTO "keys" VALUES('FIRST8','TCP',0,'6316efa30d4135c3dd10961ba12715b0ceb5ba977e69b07d4ae68d3160bd53c7');
INSERT INTO "keys" VALUES('FIRST10','TCP',0,'6408c1aea41f76021cb149915771807a902bae5fdca2c10e169e08210df33295');
INSERT INTO "keys" VALUES('SECOND10','TCP',0,'67b67adda7b624e63b11642a9f5b0c7be9118de01aa5c5e197ee154dfbad6898');
INSERT INTO "keys" VALUES('SECOND16','TCP',0,'6ff81bea9d8808d78cb7c0e44c4b922c380c8e155a83dee0ce37a7f5fd667722');
INSERT INTO "keys" VALUES('LEFT','TCP',0,'714ecd4fc1798451865c75a60408feed21edef100656191ab0732bee6b36a6a1');
INSERT INTO "keys" VALUES('N0BOTH','AIR',0,'73911348497db2b1200c3206ca7c8d1fc90c5e6fef44665e23fb59a55f382c23');
INSERT INTO "keys" VALUES('SECOND11','TCP',0,'7bc5dabadb1456aeda3675c161cc2190486eaacd790715bcd8ae977d559495e6');
INSERT INTO "keys" VALUES('SECOND2','TCP',0,'7d7e44ea0a513ef7f4d40874b2baa89c17101fba8a9581cc485ac1cab526823b');
INSERT INTO "keys" VALUES('FIRST7','TCP',0,'81c32581d8796c09ef3c5ba8fcb5ab28f909dac4ce27f8fb40711a73b7b212c3');
INSERT INTO "keys" VALUES('SECOND20','TCP',0,'8250cabb87156abdb3dc056246e4e4f757b7a7512198442c7fefd9b1acb6eea8');
INSERT INTO "keys" VALUES('SECOND18','TCP',0,'89a02755faaff5c0244d4d7f7f79f837eecc7c912609e4467ae46a6e89eacc5d');
INSERT INTO "keys" VALUES('FIRST13','TCP',0,'9bf279484c66e0c1af3eb339b992eebf5b001d0dc15e117dbe1cccb95f3826fa');
INSERT INTO "keys" VALUES('FIRST5','TCP',0,'a11c94d1799e2c43bd29439266ce7e4aff99de7fe922bc91f2ec720a3c6be767');
INSERT INTO "keys" VALUES('FIRST18','TCP',0,'aaa7bd569f0ce8cfe8cddd20d29c26f167bb98c336e1375424803ab72326c674');
INSERT INTO "keys" VALUES('SECOND12','TCP',0,'aecb094a815989982a19b1c8e3cbe3fd55518a150fbe7e8796d3b359f6ab5a4d');
INSERT INTO "keys" VALUES('ASKED','TCP',0,'b0b0aaa898edf3e6e2dfbcf78d47a5beed9c97c1addaf5b74f309441a5c877a5');
INSERT INTO "keys" VALUES('FIRST14','TCP',0,'b1f23df8dbd49f9c00cdfea59722a0a8784ebc74f834753c12229db97f1cb64f');
INSERT INTO "keys" VALUES('SECOND3','TCP',0,'b413327bd91c722daafb48d406607aa0af8377d414d84b38c956b188bc5270cf');
INSERT INTO "keys" VALUES('N0SOON','TCP',0,'b8d94a9bd8c5134a1da213362bcc945857714d55f0cf90d6a0a56b8a4cd8668c');
INSERT INTO "keys" VALUES('SECOND6','TCP',0,'bb4b973ae382212886c0d4a61e9be33d14d0e1dc49cdd17cde63f5d46698f44e');
INSERT INTO "keys" VALUES('FIRST1','TCP',0,'bbb4296db8e8e28597fca5388194f036602e35bb025f95cb79b76d0ea0139aab');
INSERT INTO "keys" VALUES('FIRST9','TCP',0,'bd5e1b4981f310b8510115db98ecdcee8ffbc873f80e0188ca40d1197390d377');
INSERT INTO "keys" VALUES('FIRST11','TCP',0,'c107e56a4e8b221a7b9638989a860faa2a7960954b41e75dda2c1db78c730b81');
INSERT INTO "keys" VALUES('ALONE','TCP',0,'c3bd5ebc4f574af444a2686cd81918eb6dd115e5977c970d6d3fe6c2145547a4');
INSERT INTO "keys" VALUES('SECOND1','TCP',0,'d32505cf717ef2f1dce5abe4fefddfdfcc03889203f0214e5c797e2be03792ef');
INSERT INTO "keys" VALUES('FIRST12','TCP',0,'d4bc18ae2f118d8e94480f0ec6b4aaa208caa9d6f89eed0280e44c9224f88ba2');
INSERT INTO "keys" VALUES('FIRST20','TCP',0,'e6e4a7366d566289704a175102fa721295f93b9c12d1fdb0b7dfb5354a034a9b');
INSERT INTO "keys" VALUES('SECOND4','TCP',0,'ec433c9317309ab528ce83108376889b46782a9bf3b6273a6474bb64f21a51c2');
INSERT INTO "keys" VALUES('FIRST15','TCP',0,'ece51d8f880e4f8b1643147821ffcef68a5f7560134c14cbca0cf98b9c6b8196');
INSERT INTO "keys" VALUES('SECOND8','TCP',0,'f3969fb08017714dd6a3fee66f6fe4c6db3caa11fe2b0db036ee6f0b8aaabb5b');
INSERT INTO "keys" VALUES('FIRST19','TCP',0,'f811ced584dbddcac5eedea05fc9093a0d1fdcb69d25e2aafa6abd2a8ee6f0e4');
INSERT INTO "keys" VALUES('SECOND7','TCP',0,'fbf8a680f942bcdcc5fdeac7564d30b5abced45f9a33a13686a4811561555c75');
CREATE TABLE mail (
    name TEXT NOT NULL, side TEXT NOT NULL, letters TEXT NOT NULL, newest_s REAL NOT NULL,
    PRIMARY KEY (name, side)
);
INSERT INTO "mail" VALUES('ALONE','TCP','[{"id":1,"sender":{"name":"ASKER","home":"TCP"},"signed":"ASKER","text":"your move","sent_s":3.425014393999845,"from_air":false,"sent_utc_s":1798698137.94026}]',3.42501439399984519695e+00);
CREATE TABLE offers (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    maker TEXT NOT NULL, maker_side TEXT NOT NULL, target TEXT, target_side TEXT,
    made_s REAL NOT NULL, parked INTEGER NOT NULL,
    contact TEXT                 -- the proof of the short message that made it
);
INSERT INTO "offers" VALUES(22,'FOXY','["FOXY",172800,600,true,[],null,false]','N0AIR','AIR',NULL,NULL,2.8866441499994834885e+00,0,NULL);
INSERT INTO "offers" VALUES(24,'FH','["FH",259200,600,true,[["fouls","auto"]],null,false]','ASKER','TCP','ASKED','TCP',3.03411317799964308505e+00,1,NULL);
CREATE TABLE puzzles (
    day INTEGER PRIMARY KEY,     -- since 1970, in UTC
    clues TEXT NOT NULL, solution TEXT NOT NULL, seed INTEGER NOT NULL, solvers INTEGER NOT NULL
);
INSERT INTO "puzzles" VALUES(20818,'[["15726","HHH"],["25786","HHH"],["32169","FFH"],["81569","HH"],["72609","HH"]]','38172',8174875697035336469,1);
CREATE TABLE ratings (           -- what each rated game did to each seat's, in the order of ending
    id INTEGER PRIMARY KEY, game INTEGER NOT NULL, seat INTEGER NOT NULL,
    name TEXT NOT NULL, side TEXT NOT NULL, kind TEXT NOT NULL,
    before REAL NOT NULL, after REAL NOT NULL,
    UNIQUE (game, seat)
);
INSERT INTO "ratings" VALUES(1,10,0,'FIRST10','TCP','FH',1500.0,1516.0);
INSERT INTO "ratings" VALUES(2,10,1,'SECOND10','TCP','FH',1500.0,1484.0);
INSERT INTO "ratings" VALUES(3,11,0,'FIRST11','TCP','FH',1500.0,1516.0);
INSERT INTO "ratings" VALUES(4,11,1,'SECOND11','TCP','FH',1500.0,1484.0);
CREATE TABLE results (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    first TEXT NOT NULL, first_side TEXT NOT NULL, second TEXT NOT NULL, second_side TEXT NOT NULL,
    events TEXT NOT NULL,
    ended TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP    -- by the wall clock, for the sysop alone
, rated INTEGER, first_forgeable INTEGER NOT NULL DEFAULT 0, second_forgeable INTEGER NOT NULL DEFAULT 0);
INSERT INTO "results" VALUES(10,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST10','TCP','SECOND10','TCP','[null,"Guessed","FIRST10","12345",1],[null,"Answered","SECOND10","FHH",1],[null,"Guessed","SECOND10","67890",1],[null,"Answered","FIRST10","FHH",1],[null,"Guessed","FIRST10","21905",2],[null,"Answered","SECOND10","FFFFF",2],[null,"Guessed","SECOND10","13579",2],[null,"Answered","FIRST10","-",2],[null,"Ended","FIRST10","SOLVED",[["FIRST10","24680"],["SECOND10","21905"]]]
','2026-12-31 06:22:15',1,0,0);
INSERT INTO "results" VALUES(11,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST11','TCP','SECOND11','TCP','[null,"Guessed","FIRST11","12345",1],[null,"Answered","SECOND11","FH",1],[null,"Guessed","SECOND11","67890",1],[null,"Answered","FIRST11","FHH",1],[null,"FoulCalled","FIRST11"],[null,"FoulDenied","SECOND11"],[null,"Ended","FIRST11","FOUL",[["FIRST11","24680"],["SECOND11","21905"]]]
','2026-12-31 06:22:16',1,0,0);
INSERT INTO "results" VALUES(17,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST17','TCP','SECOND17','TCP','[null,"Placed","FIRST17",[1,2,3,4,6,7,8,9,10,11,12]],[null,"CornerChosen","FIRST17",0],[null,"Slid","FIRST17","N",1,1,6,11],[null,"DrawOffered","SECOND17"],[null,"Ended",null,"DRAW",[]]
','2026-12-31 06:22:16',0,0,0);
INSERT INTO "results" VALUES(27,'FOXY','["FOXY",86400,600,true,[],null,false]','STAYED','TCP','LEFT','TCP','[null,"Ended","STAYED","RESIGN",[]]
','2026-12-31 06:22:17',0,0,0);
INSERT INTO "results" VALUES(28,'FOXY','["FOXY",86400,600,true,[],null,false]','LEFT','TCP','ENTERED','TCP','[null,"Ended","ENTERED","RESIGN",[]]
','2026-12-31 06:22:17',0,0,0);
CREATE TABLE revoked (           -- names that the sysop has reset, until the daemon has noticed
    name TEXT PRIMARY KEY
, radio INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
CREATE TABLE runs (run INTEGER PRIMARY KEY, started_s REAL NOT NULL);
INSERT INTO "runs" VALUES(1,0.0);
CREATE TABLE sides (side TEXT PRIMARY KEY, names INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "sides" VALUES('AIR',2);
INSERT INTO "sides" VALUES('TCP',47);
CREATE TABLE solvers (
    name TEXT NOT NULL, side TEXT NOT NULL,
    attempts TEXT NOT NULL, shown_day INTEGER, shown_home TEXT,
    solved_day INTEGER, place INTEGER NOT NULL, streak INTEGER NOT NULL,
    solved_utc_s REAL NOT NULL, solved_uptime_s REAL NOT NULL,
    PRIMARY KEY (name, side)
) WITHOUT ROWID;
INSERT INTO "solvers" VALUES('ASKED','TCP','[{"day":20818,"tries":1,"solved":true}]',20818,'TCP',20818,1,1,1.79869813777287292479e+09,3.25770911199924739776e+00);
INSERT INTO "solvers" VALUES('N0BOTH','AIR','[]',NULL,NULL,NULL,0,0,0.0,0.0);
CREATE TABLE standings (
    name TEXT NOT NULL, side TEXT NOT NULL, kind TEXT NOT NULL,
    rating REAL NOT NULL, wins INTEGER NOT NULL, losses INTEGER NOT NULL, draws INTEGER NOT NULL,
    fouls INTEGER NOT NULL, solved INTEGER NOT NULL, guesses INTEGER NOT NULL,
    PRIMARY KEY (name, side, kind)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES('FIRST10','TCP','FH',1516.0,1,0,0,0,1,2);
INSERT INTO "standings" VALUES('FIRST11','TCP','FH',1516.0,1,0,0,0,0,0);
INSERT INTO "standings" VALUES('SECOND10','TCP','FH',1484.0,0,1,0,0,0,0);
INSERT INTO "standings" VALUES('SECOND11','TCP','FH',1484.0,0,1,0,1,0,0);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    first TEXT NOT NULL, first_side TEXT NOT NULL, second TEXT NOT NULL, second_side TEXT NOT NULL,
    seed INTEGER NOT NULL, moves TEXT NOT NULL, seats TEXT NOT NULL,
    wake_s REAL NOT NULL,        -- the game need not be loaded before this uptime
    timed INTEGER NOT NULL,
    run INTEGER NOT NULL,        -- in which it was written
    set_aside INTEGER NOT NULL,
    awaits TEXT                  -- for the beacon: callsigns whose step it is, in a slow game
);
INSERT INTO "tables" VALUES(1,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST1','TCP','SECOND1','TCP',2321288374847093956,'','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.06711398999959783,"began_s":0.06711398999959783,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.06711398999959783,"began_s":0.06711398999959783,"refundable_to_s":600,"warn_at_s":3600}}]',2588400.06711399,1,1,0,NULL);
INSERT INTO "tables" VALUES(2,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST2','TCP','SECOND2','TCP',4123160751933217049,'[0,"ChooseSecret","AUTO","24680",null]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.11043392099963967,"began_s":0.11043392099963967,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840011043392121781e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(3,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST3','TCP','SECOND3','TCP',2077682313326761275,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FHH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[1,"OfferDraw"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.2192888249992393,"began_s":0.2192888249992393,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840021928882505755e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(4,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,true]','FIRST4','TCP','SECOND4','TCP',4148114448958721031,'[0,"ChooseSecret","DEALT","67940",null]
[1,"ChooseSecret","AUTO","21905",null]
[0,"Guess","12345"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.3071437929993408,"began_s":0.3071437929993408,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840030714379297559e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(5,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST5','TCP','SECOND5','TCP',3823346337934745648,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Admit",null]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.4048742349996246,"began_s":0.4048742349996246,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.5884004048742349259e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(6,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST6','TCP','SECOND6','TCP',2373986941220053332,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","F"]
[1,"Guess","67890"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.4950274499997249,"began_s":0.4950274499997249,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2588400.49502745,1,1,0,NULL);
INSERT INTO "tables" VALUES(7,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST7','TCP','SECOND7','TCP',2000369022804807792,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.6186740549992464,"began_s":0.6186740549992464,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840061867405520751e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(8,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST8','TCP','SECOND8','TCP',1014886494803261513,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.7634916459992382,"began_s":0.7634916459992382,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840076349164592106e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(9,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST9','TCP','SECOND9','TCP',4262650493350750452,'[0,"ChooseSecret","SEAL",null,"25bbc2f27715c5613c5e623641841544"]
[1,"ChooseSecret","PAPER",null,null]
[1,"Resign"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.8464604509999845,"began_s":0.8464604509999845,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840084646045090629e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(12,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST12','TCP','SECOND12','TCP',1774121352827237802,'','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.6951029589999962,"began_s":1.6951029589999962,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840169510295893995e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(13,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST13','TCP','SECOND13','TCP',4477467440381874905,'[0,"Place",[2,8,10,11,12,15,16,17,21,24,33],true]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.7547362639998028,"began_s":1.7547362639998028,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840175473626377057e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(14,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST14','TCP','SECOND14','TCP',2771979533698587439,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.819213103999573,"began_s":1.819213103999573,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840181921310396868e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(15,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST15','TCP','SECOND15','TCP',4269236466718089409,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.8868298560000767,"began_s":1.8868298560000767,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840188682985585183e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(16,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST16','TCP','SECOND16','TCP',2001822286038980595,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
[1,"Swap"]
[0,"Slide","S",2]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.9668332449991794,"began_s":1.9668332449991794,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840196683324500924e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(18,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST18','TCP','SECOND18','TCP',3176595133167572686,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.302728154999386,"began_s":2.302728154999386,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840230272815516212e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(19,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST19','TCP','SECOND19','TCP',3178803238152981374,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","PAPER",null,null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.425387610999678,"began_s":2.425387610999678,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840242538761114692e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(20,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST20','TCP','SECOND20','TCP',2956901391762288484,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Concede"]
[1,"SetAuto",true]
[1,"Guess","13579"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.55619329000001,"began_s":2.55619329000001,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2588402.55619329,1,1,0,NULL);
INSERT INTO "tables" VALUES(21,'FH','["FH",0,600,true,[["fouls","auto"]],1,true]','ALONE','TCP','BOT','TCP',784997515782531282,'[0,"ChooseSecret","AUTO","24680",null]
[1,"ChooseSecret","DEALT","28563",null]
','[{"clock":{"away_s":600.0,"running":true,"left_s":2591999.445163797,"since_s":3.417169845999524,"began_s":2.8623336430000563,"refundable_to_s":600,"link_down":true}},{"clock":{"away_s":600}}]',2.59260286233364325015e+06,0,1,0,NULL);
INSERT INTO "tables" VALUES(23,'FOXY','["FOXY",0,600,true,[],2,true]','N0BOTH','AIR','BOT','TCP',591201254192380443,'','[{"clock":{"away_s":600.0,"running":true,"left_s":2591999.950271001,"since_s":2.9598476889996164,"began_s":2.910118689999763,"refundable_to_s":600.0,"link_down":true}},{"clock":{"away_s":600}}]',2592602.91011869,0,1,0,NULL);
INSERT INTO "tables" VALUES(26,'FOXY','["FOXY",86400,600,true,[],null,false]','ENTERED','TCP','STAYED','TCP',2641357175421251328,'','[{"clock":{"away_s":600,"running":true,"step_s":86400,"left_s":86400,"since_s":3.3801422039996396,"began_s":3.3801422039996396,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',82803.380142204,1,1,0,NULL);
CREATE TABLE tournament_games (game INTEGER PRIMARY KEY, tournament INTEGER NOT NULL);
INSERT INTO "tournament_games" VALUES(26,25);
INSERT INTO "tournament_games" VALUES(27,25);
INSERT INTO "tournament_games" VALUES(28,25);
CREATE TABLE tournaments (id INTEGER PRIMARY KEY, is_over INTEGER NOT NULL, fields TEXT NOT NULL);
INSERT INTO "tournaments" VALUES(25,0,'{"id":25,"terms":{"game":"FOXY","step_s":86400,"away_s":600,"maker_first":true,"own":[],"level":null,"hints":false},"organiser":{"player":{"name":"ASKED","home":"TCP"},"label":"ASKED"},"lapses_s":7203.392615663,"phase":"RUNNING","entries":[{"player":{"name":"ENTERED","home":"TCP"},"label":"ENTERED"},{"player":{"name":"STAYED","home":"TCP"},"label":"STAYED"},{"player":{"name":"LEFT","home":"TCP"},"label":"LEFT","is_in":false}],"pairings":[{"names":["ENTERED","STAYED"],"game_id":26},{"names":["STAYED","LEFT"],"points":[2,0],"forfeited":true},{"names":["LEFT","ENTERED"],"points":[0,2],"forfeited":true}]}');
CREATE INDEX played_first ON results (first, first_side);
CREATE INDEX played_second ON results (second, second_side);
CREATE INDEX mail_age ON mail (newest_s);
CREATE INDEX tournaments_over ON tournaments (is_over);
CREATE INDEX awaited ON tables (awaits) WHERE awaits IS NOT NULL AND NOT set_aside;
CREATE TRIGGER banned AFTER INSERT ON bans
BEGIN UPDATE counters SET sysop_edits = sysop_edits + 1; END;
CREATE TRIGGER unbanned AFTER DELETE ON bans
BEGIN UPDATE counters SET sysop_edits = sysop_edits + 1; END;
CREATE TRIGGER reset AFTER INSERT ON revoked
BEGIN UPDATE counters SET sysop_edits = sysop_edits + 1; END;
CREATE INDEX key_digests ON keys (digest);
CREATE INDEX code_age ON codes (until_s);
CREATE INDEX callers ON accounts (called_day, used) WHERE listed;
CREATE INDEX forgettable ON accounts (side, kept_s, used, name)
WHERE password IS NULL AND games = '[]';
CREATE TRIGGER opened AFTER INSERT ON accounts
BEGIN UPDATE sides SET names = names + 1 WHERE side = new.side; END;
CREATE TRIGGER forgotten AFTER DELETE ON accounts
BEGIN UPDATE sides SET names = names - 1 WHERE side = old.side; END;
CREATE INDEX ladder ON standings (kind, rating DESC);
CREATE INDEX rating_history ON ratings (name, side, kind);
CREATE INDEX listed_names ON accounts (name, side) WHERE listed;
CREATE INDEX awaited_contacts ON contacts (awaited) WHERE awaited IS NOT NULL;
CREATE INDEX solved ON solvers (solved_day, place);
COMMIT;
PRAGMA application_id = 1179605070;
PRAGMA user_version = 3;
