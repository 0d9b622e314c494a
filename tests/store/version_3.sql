BEGIN TRANSACTION;
CREATE TABLE accounts (
    name TEXT NOT NULL, side TEXT NOT NULL,
    used INTEGER NOT NULL, kept_s REAL NOT NULL, listed INTEGER NOT NULL, last_side TEXT,
    games TEXT NOT NULL, sitting INTEGER, last_game INTEGER, unseen TEXT NOT NULL,
    moved_on TEXT NOT NULL, plain TEXT NOT NULL, called_day INTEGER NOT NULL,
    password TEXT, heard INTEGER NOT NULL DEFAULT 0, joined_s REAL,
    PRIMARY KEY (name, side)
) WITHOUT ROWID;
INSERT INTO "accounts" VALUES('ALONE','TCP',20,3.17088047109636291865e+07,1,NULL,'[21]',21,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ASKED','TCP',23,3.17088044905828908082e+07,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ASKER','TCP',23,0.0,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ENTERED','TCP',28,0.0,1,NULL,'[26]',NULL,28,'[28]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST1','TCP',0,0.0,1,NULL,'[1]',1,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST10','TCP',10,3.17088014027101807302e+07,1,NULL,'[]',10,10,'[]','[]','[]',20818,'scrypt:16384:8:1:c63faec5ef89f8b98beaebe994915b8f:ded903f64803755f25c5ecc19d42649f4dab680b8ec190d86ee782c28795a6d6',0,NULL);
INSERT INTO "accounts" VALUES('FIRST11','TCP',11,3.17088018667152598509e+07,1,NULL,'[]',11,11,'[]','[]','[]',20818,'scrypt:16384:8:1:905f1ef99ab7a5cce94c36d9c3f48f3a:ee403c6f4daa24200035e23d45c696294d3878c11eed7b735f6eaf941b4bd9e2',0,NULL);
INSERT INTO "accounts" VALUES('FIRST12','TCP',11,0.0,1,NULL,'[12]',12,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST13','TCP',12,0.0,1,NULL,'[13]',13,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST14','TCP',13,0.0,1,NULL,'[14]',14,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST15','TCP',14,0.0,1,NULL,'[15]',15,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST16','TCP',15,0.0,1,NULL,'[16]',16,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST17','TCP',17,0.0,1,NULL,'[]',17,17,'[]','[]','[]',20818,'scrypt:16384:8:1:f72100ffe3dae1c0ea5123a03fab7688:f136f2cb3187f37a6aeb11fa0b282fd6219e19db880a833dd9ef333f79dc7ac5',0,NULL);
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
INSERT INTO "accounts" VALUES('N0BOTH','AIR',23,3.17088041138628125184e+07,1,NULL,'[23]',23,NULL,'[]','[]','[]',20818,NULL,1,4.11386281300019618356e+00);
INSERT INTO "accounts" VALUES('N0SOON','TCP',23,90004.177350239,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND1','TCP',0,0.0,1,NULL,'[1]',1,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND10','TCP',10,3.17088014027101807302e+07,1,NULL,'[]',10,10,'[10]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND11','TCP',11,3.17088018667152598509e+07,1,NULL,'[]',11,11,'[11]','[]','[]',20818,NULL,0,NULL);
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
INSERT INTO "codes" VALUES('N0SOON','[{"digits":"764872","until_s":3604.1773502390006,"run":1,"session":45,"joins":true}]',3.60417735023900058879e+03);
CREATE TABLE contacts (          -- senders of short messages
    name TEXT NOT NULL, side TEXT NOT NULL, proof TEXT NOT NULL, contact TEXT NOT NULL,
    awaited TEXT,                -- its address, while news waits for it to be heard
    PRIMARY KEY (name, side, proof)
);
CREATE TABLE counters (
    uptime_s REAL NOT NULL,      -- how long the games' clocks have run, over all starts
    last_id INTEGER NOT NULL,
    ballast BLOB                 -- written and removed, to see whether the disk has room
, sysop_edits INTEGER NOT NULL DEFAULT 0, last_letter INTEGER NOT NULL DEFAULT 0, identity TEXT, carried_s REAL NOT NULL DEFAULT 0);
INSERT INTO "counters" VALUES(6.12900825300039286958e+00,28,NULL,2,1,'B16DCDB9E797E19FAB01E5F5C896E9D9',0.0);
CREATE TABLE keys (              -- digests, in the order of their making
    name TEXT NOT NULL, side TEXT NOT NULL, place INTEGER NOT NULL, digest TEXT NOT NULL,
    PRIMARY KEY (name, side, place)
) WITHOUT ROWID;
INSERT INTO "keys" VALUES('SECOND4','TCP',0,'0177f6dc3e156f1fdc71ecab657a9c2aaa5eb14c9054d0e658f397305cedadd8');
INSERT INTO "keys" VALUES('SECOND18','TCP',0,'0b13e07e4c497b4cd8950fa49c19bbe9792d437397a9fcf136e519c52c33c767');
INSERT INTO "keys" VALUES('STAYED','TCP',0,'0ede0e7f34b95875c1231a8033ceabe29320c2c11580686fa0390831e492ac19');
INSERT INTO "keys" VALUES('SECOND3','TCP',0,'1129566d321642ca5b868bca46358bc1b7db61fab08f349e89beff298dd32c12');
INSERT INTO "keys" VALUES('SECOND1','TCP',0,'1b27959297f906006b24aea7c5af217b5b8ea3006b64eb7950e346e89b2eb726');
INSERT INTO "keys" VALUES('FIRST5','TCP',0,'1b474f04ef57d4e3af940e61b0e630d9a0b9dafc33849dc903bd4d15fbed07c8');
INSERT INTO "keys" VALUES('SECOND7','TCP',0,'1c005d6a4a6db330b3cb4faf27e5e7521edd7b42a80ed2a0d0ccf4d25b51a03a');
INSERT INTO "keys" VALUES('N0SOON','TCP',0,'26e4e5ae086d9b3a9b28bd742208fb50af6d606c81f23bee8724710ce1b21cb1');
INSERT INTO "keys" VALUES('FIRST4','TCP',0,'3586e8857db0441850bdb960c489994f1e7688ec75028da24f5c43582bbcce2e');
INSERT INTO "keys" VALUES('FIRST18','TCP',0,'39f96471f74bc656e0c34a5eb22ec9720c1203f787c22648d8058820f5c8b041');
INSERT INTO "keys" VALUES('ALONE','TCP',0,'44397aa83af0cff5a4ce5aaa95ca6162b12fef455900c3c1f8e31148bdcf308d');
INSERT INTO "keys" VALUES('N0BOTH','AIR',0,'46fda8c1fda0e42dc8b4ee4692608fe40e8cf5513b9cde30a22f8a79ea4bcb6b');
INSERT INTO "keys" VALUES('FIRST20','TCP',0,'5ab5eedae24407e902debff910f7f9ca6435cfeb41b979c841c7650010022c19');
INSERT INTO "keys" VALUES('ENTERED','TCP',0,'5b05a9bf3e68229f440af1fd77be7c466f6019271ea4a3217840ac61ee9fbcfe');
INSERT INTO "keys" VALUES('FIRST3','TCP',0,'6581e7e8e3f8bf35bec57433faf619103b9d5ef8d1f57b7128f9b80558a6643e');
INSERT INTO "keys" VALUES('SECOND19','TCP',0,'6ae59e83604c814114997061e2b347654b0764949313ecd8052939aaeb4ebe9d');
INSERT INTO "keys" VALUES('SECOND15','TCP',0,'71be0ed8500464fe0b9d57d237b00671704184e6611b254e46b8b2044bed6159');
INSERT INTO "keys" VALUES('FIRST19','TCP',0,'73618e961c9b2c081039cb0fbea49a49786eb64d1e23f76b3b16a1b648e6e89d');
INSERT INTO "keys" VALUES('FIRST15','TCP',0,'7c34129bfdc932e0dafd1c66fb9e963cd9b090a165df3c3de203d9e4e0c00928');
INSERT INTO "keys" VALUES('SECOND2','TCP',0,'7c4f6da874dbb0440767a03dafe592c243a9fcd1cc41b69cf8a3292ea4a33654');
INSERT INTO "keys" VALUES('SECOND14','TCP',0,'7eb5689b75873d0c2d8eb02b6a728258c04e3bd01d3326ec27db6e36baf9f583');
INSERT INTO "keys" VALUES('SECOND11','TCP',0,'809c66e59afe3a2fd516dd57cf7d1370b87ca7fdf133dd449fb6f5bd93cfaf86');
INSERT INTO "keys" VALUES('SECOND10','TCP',0,'814511413d1c001a31df6be1156b3574d9d16e7fd3cf78f3cc6c57851b99422c');
INSERT INTO "keys" VALUES('FIRST9','TCP',0,'82144d13afe8597d624f6247af38d3aa60abf6e40ffac327dfae16f94f563b32');
INSERT INTO "keys" VALUES('FIRST16','TCP',0,'897c3aafbf65bdfeb518d278b77bc01ec34a4f25f44019de4e6adcdf0406f538');
INSERT INTO "keys" VALUES('FIRST10','TCP',0,'8e1ac8aa2a19e560256b2cb48437edf8d8fc93ebcccbf546d05e7564b5311eaf');
INSERT INTO "keys" VALUES('ASKER','TCP',0,'938d6545a0b6c6614671ea455a58b4d35b673a897558302ddeb7b7938aed9c58');
INSERT INTO "keys" VALUES('FIRST17','TCP',0,'95e2ab07f38688fca831b572f2a65b2c07cc4dd4183071cd4ce53c6c60c1d51e');
INSERT INTO "keys" VALUES('SECOND6','TCP',0,'b404689c56ffc083d4964cec5b1f0978244183aa9b3805a152adcf0334182381');
INSERT INTO "keys" VALUES('FIRST13','TCP',0,'ba20830fa306d22f53b48226ee3349cca1999440699c8682c7caa4ed43854ada');
INSERT INTO "keys" VALUES('FIRST11','TCP',0,'bd820db8290d72d4945fa3196c4c6180eba1cf6185772d462f615cb3af7150df');
INSERT INTO "keys" VALUES('SECOND12','TCP',0,'bf720ba7f52125bac8768b8c6707060d5e7e06b2b2e713487be47d1c8846d9a4');
INSERT INTO "keys" VALUES('SECOND8','TCP',0,'c0ff917803aafdb418d3a308814ddd0ee1d27ee0b1af414c12e44e067a171d55');
INSERT INTO "keys" VALUES('FIRST7','TCP',0,'c758e9df19fe4a3fda4d94f16838f51f11cb7e80c90a25c71c73da8d585682f1');
INSERT INTO "keys" VALUES('ASKED','TCP',0,'c782c0864e9a7aa8ab358f9add28886023b5b579b2bf493bd7b1d14a8ab9790d');
INSERT INTO "keys" VALUES('FIRST14','TCP',0,'ce44f44948adbb2db70875b141c4d86a0db2f4da6285fa4492ef7780cc5e3eaf');
INSERT INTO "keys" VALUES('FIRST1','TCP',0,'d1ae2dea4eafe5801466e0a790a7258f6bd9d0fb6a5f6d1a78158476685c7cf9');
INSERT INTO "keys" VALUES('FIRST6','TCP',0,'d1f01391972fc98d9c0fbe18fd261f759e7fe713d793d3ade223a50c9cd598ae');
INSERT INTO "keys" VALUES('FIRST12','TCP',0,'d76ec58341dd0bf808261798a9e521340e853a8f32cef74fea4a4a05eeb31d1b');
INSERT INTO "keys" VALUES('FIRST8','TCP',0,'da3286b8e5b51d1e2c817d4bec22e8b497ab7e818c8709eddd7765aa52350732');
INSERT INTO "keys" VALUES('FIRST2','TCP',0,'de7349c5a5c6d4500d939ebb52dc36d60524790f3f62565b70ce042296718b7a');
INSERT INTO "keys" VALUES('SECOND5','TCP',0,'ea4560722c4d6a7d3aee10a9d9a57775e8e6c8e08418eaa492770fe962a4c677');
INSERT INTO "keys" VALUES('SECOND9','TCP',0,'ef50117db49f4bd3c6f150667accf9ec908dfbffa9528d7d8912de0c4c136a94');
INSERT INTO "keys" VALUES('SECOND20','TCP',0,'f4556c38a267eea260b2c285fdd3d7ec56422c02978aa63d55299c760f372d39');
INSERT INTO "keys" VALUES('SECOND17','TCP',0,'f69c0abcc30a357773312d2965f088c48317e2aaad5cca348ac1afcbd431da65');
INSERT INTO "keys" VALUES('SECOND13','TCP',0,'faf0772866dc25b9acbb650f83694e6783402bdffff43ee0673f7d7c1c9e00fe');
INSERT INTO "keys" VALUES('SECOND16','TCP',0,'fdb3c7009a267d25fbe05f044a48f303264667bfc0d86f2ea3570d1890896d54');
INSERT INTO "keys" VALUES('LEFT','TCP',0,'fe45ac80afb9e4f30fc5452510072589194429af64b17061bc9a39f7d2ef96c5');
CREATE TABLE mail (
    name TEXT NOT NULL, side TEXT NOT NULL, letters TEXT NOT NULL, newest_s REAL NOT NULL,
    PRIMARY KEY (name, side)
);
INSERT INTO "mail" VALUES('ALONE','TCP','[{"id":1,"sender":{"name":"ASKER","home":"TCP"},"signed":"ASKER","text":"your move","sent_s":4.710963631000595,"from_air":false,"sent_utc_s":1798698841.9472861}]',4.7109636310005953419e+00);
CREATE TABLE offers (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    maker TEXT NOT NULL, maker_side TEXT NOT NULL, target TEXT, target_side TEXT,
    made_s REAL NOT NULL, parked INTEGER NOT NULL,
    contact TEXT,                -- the proof of the short message that made it
    has_grace INTEGER NOT NULL   -- it was made on a page
);
INSERT INTO "offers" VALUES(22,'FOXY','["FOXY",172800,600,true,[],null,false]','N0AIR','AIR',NULL,NULL,4.02107465200060687493e+00,0,NULL,0);
INSERT INTO "offers" VALUES(24,'FH','["FH",259200,600,true,[["fouls","auto"]],null,false]','ASKER','TCP','ASKED','TCP',4.23118942900055117206e+00,1,NULL,0);
CREATE TABLE puzzles (
    day INTEGER PRIMARY KEY,     -- since 1970, in UTC
    clues TEXT NOT NULL, solution TEXT NOT NULL, seed INTEGER NOT NULL, solvers INTEGER NOT NULL
);
INSERT INTO "puzzles" VALUES(20818,'[["93157","HHHH"],["70386","F"],["41350","FHH"],["25873","FHH"],["65073","HH"]]','29315',5492379840924370344,1);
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
','2026-12-31 06:33:58',1,0,0);
INSERT INTO "results" VALUES(11,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST11','TCP','SECOND11','TCP','[null,"Guessed","FIRST11","12345",1],[null,"Answered","SECOND11","FH",1],[null,"Guessed","SECOND11","67890",1],[null,"Answered","FIRST11","FHH",1],[null,"FoulCalled","FIRST11"],[null,"FoulDenied","SECOND11"],[null,"Ended","FIRST11","FOUL",[["FIRST11","24680"],["SECOND11","21905"]]]
','2026-12-31 06:33:59',1,0,0);
INSERT INTO "results" VALUES(17,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST17','TCP','SECOND17','TCP','[null,"Placed","FIRST17",[1,2,3,4,6,7,8,9,10,11,12]],[null,"CornerChosen","FIRST17",0],[null,"Slid","FIRST17","N",1,1,6,11],[null,"DrawOffered","SECOND17"],[null,"Ended",null,"DRAW",[]]
','2026-12-31 06:34:00',0,0,0);
INSERT INTO "results" VALUES(27,'FOXY','["FOXY",86400,600,true,[],null,false]','STAYED','TCP','LEFT','TCP','[null,"Ended","STAYED","RESIGN",[]]
','2026-12-31 06:34:01',0,0,0);
INSERT INTO "results" VALUES(28,'FOXY','["FOXY",86400,600,true,[],null,false]','LEFT','TCP','ENTERED','TCP','[null,"Ended","ENTERED","RESIGN",[]]
','2026-12-31 06:34:01',0,0,0);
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
INSERT INTO "solvers" VALUES('ASKED','TCP','[{"day":20818,"tries":1,"solved":true}]',20818,'TCP',20818,1,1,1.79869884172684025768e+09,4.49058289000004151603e+00);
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
INSERT INTO "tables" VALUES(1,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST1','TCP','SECOND1','TCP',485170372482203673,'','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.04118208600084472,"began_s":0.04118208600084472,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.04118208600084472,"began_s":0.04118208600084472,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840004118208587171e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(2,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST2','TCP','SECOND2','TCP',4106522112835281680,'[0,"ChooseSecret","AUTO","24680",null]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.09347802400043292,"began_s":0.09347802400043292,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840009347802400591e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(3,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST3','TCP','SECOND3','TCP',857206008468074357,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FHH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[1,"OfferDraw"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.21190657400074997,"began_s":0.21190657400074997,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840021190657420093e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(4,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,true]','FIRST4','TCP','SECOND4','TCP',2050232357870974291,'[0,"ChooseSecret","DEALT","50649",null]
[1,"ChooseSecret","AUTO","21905",null]
[0,"Guess","12345"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.31428743800006487,"began_s":0.31428743800006487,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840031428743805731e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(5,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST5','TCP','SECOND5','TCP',3967670403065060788,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Admit",null]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.44588647200089326,"began_s":0.44588647200089326,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840044588647177447e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(6,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST6','TCP','SECOND6','TCP',3854050934146655049,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","F"]
[1,"Guess","67890"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.5415815910000674,"began_s":0.5415815910000674,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840054158159112553e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(7,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST7','TCP','SECOND7','TCP',2562003184895095157,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.6514451230004852,"began_s":0.6514451230004852,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840065144512290144e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(8,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST8','TCP','SECOND8','TCP',3057734812907186726,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.7716582160001053,"began_s":0.7716582160001053,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840077165821613736e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(9,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST9','TCP','SECOND9','TCP',306411287939048906,'[0,"ChooseSecret","SEAL",null,"25bbc2f27715c5613c5e623641841544"]
[1,"ChooseSecret","PAPER",null,null]
[1,"Resign"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.8525145030007479,"began_s":0.8525145030007479,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840085251450305802e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(12,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST12','TCP','SECOND12','TCP',861945537411551737,'','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.9733991760003846,"began_s":1.9733991760003846,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840197339917579659e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(13,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST13','TCP','SECOND13','TCP',4547653580330395370,'[0,"Place",[1,3,8,14,15,19,25,28,29,33,34],true]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.073111911000524,"began_s":2.073111911000524,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840207311191083873e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(14,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST14','TCP','SECOND14','TCP',4078092738693293357,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.1778737460008415,"began_s":2.1778737460008415,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840217787374602623e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(15,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST15','TCP','SECOND15','TCP',3941573621294917740,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.3052812480000284,"began_s":2.3052812480000284,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840230528124794358e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(16,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST16','TCP','SECOND16','TCP',1576484378785478540,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
[1,"Swap"]
[0,"Slide","S",2]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.4723031890007405,"began_s":2.4723031890007405,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840247230318887153e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(18,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST18','TCP','SECOND18','TCP',1529517179511770020,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":3.0090207660005035,"began_s":3.0090207660005035,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840300902076577761e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(19,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST19','TCP','SECOND19','TCP',3809415162330272020,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","PAPER",null,null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":3.2373601470007998,"began_s":3.2373601470007998,"refundable_to_s":600,"warn_at_s":3600}}]',2.5884032373601468279e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(20,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST20','TCP','SECOND20','TCP',3396545482395633260,'[0,"ChooseSecret","TYPED","24680",null]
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
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":3.473133837000205,"began_s":3.473133837000205,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840347313383687278e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(21,'FH','["FH",0,600,true,[["fouls","auto"]],1,true]','ALONE','TCP','BOT','TCP',479293588295497545,'[0,"ChooseSecret","AUTO","24680",null]
[1,"ChooseSecret","DEALT","97026",null]
','[{"clock":{"away_s":600.0,"running":true,"left_s":2591999.28251507,"since_s":4.696074425000006,"began_s":3.978589495000051,"refundable_to_s":600,"link_down":true}},{"clock":{"away_s":600}}]',2.59260397858949471257e+06,0,1,0,NULL);
INSERT INTO "tables" VALUES(23,'FOXY','["FOXY",0,600,true,[],2,true]','N0BOTH','AIR','BOT','TCP',3947526122234086895,'','[{"clock":{"away_s":600.0,"running":true,"left_s":2591999.927528763,"since_s":4.134789921000447,"began_s":4.0623186840002745,"refundable_to_s":600.0,"link_down":true}},{"clock":{"away_s":600}}]',2.59260406231868406764e+06,0,1,0,NULL);
INSERT INTO "tables" VALUES(26,'FOXY','["FOXY",86400,600,true,[],null,false]','ENTERED','TCP','STAYED','TCP',2819761540092435506,'','[{"clock":{"away_s":600,"running":true,"step_s":86400,"left_s":86400,"since_s":4.659690118000071,"began_s":4.659690118000071,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',82804.659690118,1,1,0,NULL);
CREATE TABLE tournament_games (game INTEGER PRIMARY KEY, tournament INTEGER NOT NULL);
INSERT INTO "tournament_games" VALUES(26,25);
INSERT INTO "tournament_games" VALUES(27,25);
INSERT INTO "tournament_games" VALUES(28,25);
CREATE TABLE tournaments (id INTEGER PRIMARY KEY, is_over INTEGER NOT NULL, fields TEXT NOT NULL);
INSERT INTO "tournaments" VALUES(25,0,'{"id":25,"terms":{"game":"FOXY","step_s":86400,"away_s":600,"maker_first":true,"own":[],"level":null,"hints":false},"organiser":{"player":{"name":"ASKED","home":"TCP"},"label":"ASKED"},"lapses_s":7204.681217511001,"phase":"RUNNING","entries":[{"player":{"name":"ENTERED","home":"TCP"},"label":"ENTERED"},{"player":{"name":"STAYED","home":"TCP"},"label":"STAYED"},{"player":{"name":"LEFT","home":"TCP"},"label":"LEFT","is_in":false}],"pairings":[{"names":["ENTERED","STAYED"],"game_id":26},{"names":["STAYED","LEFT"],"points":[2,0],"forfeited":true},{"names":["LEFT","ENTERED"],"points":[0,2],"forfeited":true}]}');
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
CREATE INDEX listed_names ON accounts (name, side, listed) WHERE listed;
CREATE INDEX awaited_contacts ON contacts (awaited) WHERE awaited IS NOT NULL;
CREATE INDEX solved ON solvers (solved_day, place);
COMMIT;
PRAGMA application_id = 1179605070;
PRAGMA user_version = 3;
