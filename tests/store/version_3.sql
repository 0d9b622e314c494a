BEGIN TRANSACTION;
CREATE TABLE accounts (
    name TEXT NOT NULL, side TEXT NOT NULL,
    used INTEGER NOT NULL, kept_s REAL NOT NULL, listed INTEGER NOT NULL, last_side TEXT,
    games TEXT NOT NULL, sitting INTEGER, last_game INTEGER, unseen TEXT NOT NULL,
    moved_on TEXT NOT NULL, plain TEXT NOT NULL, called_day INTEGER NOT NULL,
    password TEXT, heard INTEGER NOT NULL DEFAULT 0, joined_s REAL,
    PRIMARY KEY (name, side)
) WITHOUT ROWID;
INSERT INTO "accounts" VALUES('ALONE','TCP',20,3.17088016008317880338e+07,1,NULL,'[21]',21,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ASKED','TCP',23,3.17088015594762265671e+07,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ASKER','TCP',23,0.0,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ENTERED','TCP',28,0.0,1,NULL,'[26]',NULL,28,'[28]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST1','TCP',0,0.0,1,NULL,'[1]',1,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST10','TCP',10,3.17088005072906538848e+07,1,NULL,'[]',10,10,'[]','[]','[]',20818,'scrypt:16384:8:1:167d8b893ebebf679550a6beb6c9d622:a17989b652094a4c5833a369d0e722946d916167e3addc004de04901fc638b87',0,NULL);
INSERT INTO "accounts" VALUES('FIRST11','TCP',11,3.1708800671001661569e+07,1,NULL,'[]',11,11,'[]','[]','[]',20818,'scrypt:16384:8:1:d54333185526daacdbd904fd502f51fa:eee46035b30ae03c8afb5f61faa22a337d7961d762be6464d9471600455a165c',0,NULL);
INSERT INTO "accounts" VALUES('FIRST12','TCP',11,0.0,1,NULL,'[12]',12,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST13','TCP',12,0.0,1,NULL,'[13]',13,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST14','TCP',13,0.0,1,NULL,'[14]',14,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST15','TCP',14,0.0,1,NULL,'[15]',15,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST16','TCP',15,0.0,1,NULL,'[16]',16,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST17','TCP',17,0.0,1,NULL,'[]',17,17,'[]','[]','[]',20818,'scrypt:16384:8:1:e0d2f91eb4e62e47af65f43a5f37a374:70801d780237ac3eaf27aec380fba72cda895b8c54f943336dc62507a9fff4df',0,NULL);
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
INSERT INTO "accounts" VALUES('N0BOTH','AIR',23,3.17088014338582083575e+07,1,NULL,'[23]',23,NULL,'[]','[]','[]',20818,NULL,1,1.43385820900039107073e+00);
INSERT INTO "accounts" VALUES('N0SOON','TCP',23,90001.449640247,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND1','TCP',0,0.0,1,NULL,'[1]',1,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND10','TCP',10,3.17088005072906538848e+07,1,NULL,'[]',10,10,'[10]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND11','TCP',11,3.1708800671001661569e+07,1,NULL,'[]',11,11,'[11]','[]','[]',20818,NULL,0,NULL);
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
INSERT INTO "codes" VALUES('N0SOON','[{"digits":"246496","until_s":3601.4496402470004,"run":1,"session":45,"joins":true}]',3.60144964024700038867e+03);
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
INSERT INTO "counters" VALUES(1.89056602500022563617e+00,28,NULL,2,1,'1C73BD68230A121FE4D12D1D39346CE6',0.0);
CREATE TABLE keys (              -- digests, in the order of their making
    name TEXT NOT NULL, side TEXT NOT NULL, place INTEGER NOT NULL, digest TEXT NOT NULL,
    PRIMARY KEY (name, side, place)
) WITHOUT ROWID;
INSERT INTO "keys" VALUES('SECOND10','TCP',0,'033217aca61db3cc484d0119e9ff1d7a3fa43ada95fda84f8b3be27911026dda');
INSERT INTO "keys" VALUES('ALONE','TCP',0,'0490884681c115f9c70c06ce58946fec91cbad115b8665bb2788200f2739abbb');
INSERT INTO "keys" VALUES('FIRST13','TCP',0,'1429a0bca31437302db11e088bbe66e256c34708605abffaad1ebd5a02bcba72');
INSERT INTO "keys" VALUES('FIRST12','TCP',0,'151e8b4bcc865aadd75cadf35f309569c51a1ee1311f8596968cb01a55f38564');
INSERT INTO "keys" VALUES('ASKED','TCP',0,'189fbc96ea33edfd596c6f58f5b69704fc9d9592138984a5ce56076ca8300333');
INSERT INTO "keys" VALUES('FIRST3','TCP',0,'19735e805dac6728d1606482c7f0566b8d764793eeb7fbf382fddd4c7115d70a');
INSERT INTO "keys" VALUES('SECOND11','TCP',0,'1ddb52db4cf5031cb16809016d436e8cbb3aa7fafa16a90bdea99a3a7c27d31e');
INSERT INTO "keys" VALUES('FIRST7','TCP',0,'1de19feeb76fea5eaf0ecadc21f8ececdecd3477ec5cf3e54fcd420aeeed2d00');
INSERT INTO "keys" VALUES('N0BOTH','AIR',0,'1e66d901d68fcb1d0b69391dc8418c82f870637dfa85e5be95254a4ae0f9e1bd');
INSERT INTO "keys" VALUES('SECOND4','TCP',0,'1f20cfa46e07f855c1886c5cdb12c465c5dc57f5cee6450ba32a5e1da4a622be');
INSERT INTO "keys" VALUES('FIRST14','TCP',0,'26eae4cb4706432fcd3a79072bafede78a1770408404051d661ff346b7edfae3');
INSERT INTO "keys" VALUES('SECOND20','TCP',0,'2a6f3d9c7794ed495a8ad085ce6c6512e5d6303b1ee8238b88e05ec5c2c7a77b');
INSERT INTO "keys" VALUES('FIRST11','TCP',0,'357e7c5aa2e2f31280a2305cc139346b02778301ce6b5b5957931e8636447d0a');
INSERT INTO "keys" VALUES('SECOND3','TCP',0,'369a0049887dd5fafa5e87cef73c8973829364d2ad0b311ad1653632feb42b26');
INSERT INTO "keys" VALUES('FIRST19','TCP',0,'371f2d34df2b7b9398cfc0ad4b2394f2e83637ae36dba24c809c9d4d031985bf');
INSERT INTO "keys" VALUES('FIRST4','TCP',0,'3cae1396c55e5f95229e435fd081bc4c00bc535d4b96ce8ecfd6b1f14ffed716');
INSERT INTO "keys" VALUES('SECOND16','TCP',0,'3e59f430956ec65d7a5a5274f65e03809a97534c8ae155869f529d76e8da4849');
INSERT INTO "keys" VALUES('FIRST1','TCP',0,'3f98cb21a0f6567faf1209a32b70305362b2ca8cb4dc4090ce269913cd01281b');
INSERT INTO "keys" VALUES('FIRST17','TCP',0,'3fcc2cc50d3e36398dabd6c86f39657b4584eb78d5b4941d66db2e7bb310e3d4');
INSERT INTO "keys" VALUES('FIRST20','TCP',0,'4201c5ad5228c0876d41696eeb25121694e56400bacae8bd4eeb5e3ff52e757d');
INSERT INTO "keys" VALUES('FIRST2','TCP',0,'438b7c926f4731c4f35303cd60984a8a569e1c09dbe71c112334376704371efe');
INSERT INTO "keys" VALUES('SECOND2','TCP',0,'4d6a8954c9a75aefced1798ef4677d45ff95aaa24e87ee95efb0c919286e665b');
INSERT INTO "keys" VALUES('SECOND19','TCP',0,'4fb42e48ce4a3b341d86c20a236f17f2c760ff4e744e629e5dd134ea5e3bc1f1');
INSERT INTO "keys" VALUES('STAYED','TCP',0,'5b2f74ba5ff47cfa6cdbe5686edf00112c401aa2a7f9b2fb91e9bfb15c8cc9bf');
INSERT INTO "keys" VALUES('FIRST5','TCP',0,'6724f8e34b537094441c74df9ba0971e415e5edc4624e68db1c4f1f8c6840d18');
INSERT INTO "keys" VALUES('SECOND6','TCP',0,'72707a159ee474bcd7aeeba67840250827ff91e009f9764aa309127f971293e7');
INSERT INTO "keys" VALUES('SECOND5','TCP',0,'78e43e860624a015e807b5ecaacd8acbe2cfcb08463b361bd00878b1ff6b75b0');
INSERT INTO "keys" VALUES('SECOND8','TCP',0,'8262712dc27230639798490e977be5a4106e24a5c8d7beb490510805355f9798');
INSERT INTO "keys" VALUES('ENTERED','TCP',0,'86040834d192c2087bb5c8060feaf795fb3c32a9f261b9d6e72461ad3444f037');
INSERT INTO "keys" VALUES('FIRST6','TCP',0,'8a992ee7801fae800e6f0afb30c30e6f8e8d6b55aa76613e79d9982ee41e03fc');
INSERT INTO "keys" VALUES('N0SOON','TCP',0,'8ea4e5b42675024be47a0e317ed43110fa535c81d71d2deeb4156f1aea60d14b');
INSERT INTO "keys" VALUES('LEFT','TCP',0,'96284c787155ab9b0787a4f24f2153493b975948b831b3b232568c466cd67483');
INSERT INTO "keys" VALUES('FIRST15','TCP',0,'a2029a1bc9019859ae84ebe03eaeeb2abbd6cb70b272b66836eedc3a6f89dce6');
INSERT INTO "keys" VALUES('ASKER','TCP',0,'aca744b703ff05ce7f0138b4b9639fca39ce53d79bb19c4b9697d6a699d491cb');
INSERT INTO "keys" VALUES('FIRST18','TCP',0,'ae5af6280f18180802eebef4ff8164ddad5eedbc6333512bfeb5be42b6811eb3');
INSERT INTO "keys" VALUES('SECOND7','TCP',0,'b09085fe49433866b7ae1ff4e872b9f90cd3a64bd0ac0700e66fd1e5b93ead87');
INSERT INTO "keys" VALUES('FIRST8','TCP',0,'b1cc63e3fb8244e799193afe59cde4277c03eefc9d30e7d023e1d22f00138f47');
INSERT INTO "keys" VALUES('FIRST10','TCP',0,'b33ece7bfd3087331db7f010886c4855285657832146de16661ed95c9f7bb73a');
INSERT INTO "keys" VALUES('SECOND1','TCP',0,'b345611c3af74eca0feb20e86979211a100609c1162479b66cecd46cdb2348dd');
INSERT INTO "keys" VALUES('SECOND14','TCP',0,'b4cb39ed75adb0a797e660520a48e4f957cb9a75353c880f578331ca7ca95382');
INSERT INTO "keys" VALUES('FIRST9','TCP',0,'c0c26d56769524475cd74066f24c756176b47f0452235c3cd2c2eb3db0b59985');
INSERT INTO "keys" VALUES('SECOND17','TCP',0,'cdf64529fc84948545daf7497f62414debd08e528992a99ead2b85e17aae95d8');
INSERT INTO "keys" VALUES('SECOND13','TCP',0,'d620317bba82e755906308484f53bc864f13b5512a3d6c7089c94154c7aa9783');
INSERT INTO "keys" VALUES('FIRST16','TCP',0,'e38f5132208283b45563bed1517c4ed7a36da49ae5f3b616dd19432a850017ae');
INSERT INTO "keys" VALUES('SECOND9','TCP',0,'f0de746a8040a8265557de33a8f2a6296cb4d3ec6cbe6e6916ab644e54496406');
INSERT INTO "keys" VALUES('SECOND15','TCP',0,'f7dcd2c21f345e5066c8a1160c0f29eb59e29976808a5221ba3857396b1bf46b');
INSERT INTO "keys" VALUES('SECOND12','TCP',0,'f98d8a9a70f4805a6b7d4f7ee2664843acd8333eb69fa170bbc93fc9e68d8ca1');
INSERT INTO "keys" VALUES('SECOND18','TCP',0,'ffdf77880c3b7cee209da7bcf1bd57bc666f97efd80541ba22019dbc0a383fc0');
CREATE TABLE mail (
    name TEXT NOT NULL, side TEXT NOT NULL, letters TEXT NOT NULL, newest_s REAL NOT NULL,
    PRIMARY KEY (name, side)
);
INSERT INTO "mail" VALUES('ALONE','TCP','[{"id":1,"sender":{"name":"ASKER","home":"TCP"},"signed":"ASKER","text":"your move","sent_s":1.6008317890000399,"from_air":false,"sent_utc_s":1798698509.8986566}]',1.600831789000039862e+00);
CREATE TABLE offers (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    maker TEXT NOT NULL, maker_side TEXT NOT NULL, target TEXT, target_side TEXT,
    made_s REAL NOT NULL, parked INTEGER NOT NULL,
    contact TEXT,                -- the proof of the short message that made it
    has_grace INTEGER NOT NULL   -- it was made on a page
);
INSERT INTO "offers" VALUES(22,'FOXY','["FOXY",172800,600,true,[],null,false]','N0AIR','AIR',NULL,NULL,1.40916207999998732702e+00,0,NULL,0);
INSERT INTO "offers" VALUES(24,'FH','["FH",259200,600,true,[["fouls","auto"]],null,false]','ASKER','TCP','ASKED','TCP',1.45972825700027897255e+00,1,NULL,0);
CREATE TABLE puzzles (
    day INTEGER PRIMARY KEY,     -- since 1970, in UTC
    clues TEXT NOT NULL, solution TEXT NOT NULL, seed INTEGER NOT NULL, solvers INTEGER NOT NULL
);
INSERT INTO "puzzles" VALUES(20818,'[["06874","FHH"],["09182","HH"],["05971","FHHH"],["09786","HH"],["20579","HHH"]]','75014',3243916497920816306,1);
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
','2026-12-31 06:28:28',1,0,0);
INSERT INTO "results" VALUES(11,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST11','TCP','SECOND11','TCP','[null,"Guessed","FIRST11","12345",1],[null,"Answered","SECOND11","FH",1],[null,"Guessed","SECOND11","67890",1],[null,"Answered","FIRST11","FHH",1],[null,"FoulCalled","FIRST11"],[null,"FoulDenied","SECOND11"],[null,"Ended","FIRST11","FOUL",[["FIRST11","24680"],["SECOND11","21905"]]]
','2026-12-31 06:28:28',1,0,0);
INSERT INTO "results" VALUES(17,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST17','TCP','SECOND17','TCP','[null,"Placed","FIRST17",[1,2,3,4,6,7,8,9,10,11,12]],[null,"CornerChosen","FIRST17",0],[null,"Slid","FIRST17","N",1,1,6,11],[null,"DrawOffered","SECOND17"],[null,"Ended",null,"DRAW",[]]
','2026-12-31 06:28:29',0,0,0);
INSERT INTO "results" VALUES(27,'FOXY','["FOXY",86400,600,true,[],null,false]','STAYED','TCP','LEFT','TCP','[null,"Ended","STAYED","RESIGN",[]]
','2026-12-31 06:28:29',0,0,0);
INSERT INTO "results" VALUES(28,'FOXY','["FOXY",86400,600,true,[],null,false]','LEFT','TCP','ENTERED','TCP','[null,"Ended","ENTERED","RESIGN",[]]
','2026-12-31 06:28:29',0,0,0);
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
INSERT INTO "solvers" VALUES('ASKED','TCP','[{"day":20818,"tries":1,"solved":true}]',20818,'TCP',20818,1,1,1.79869850985730671882e+09,1.55947622800067620119e+00);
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
INSERT INTO "tables" VALUES(1,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST1','TCP','SECOND1','TCP',3813831868121672423,'','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.025000999999974738,"began_s":0.025000999999974738,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.025000999999974738,"began_s":0.025000999999974738,"refundable_to_s":600,"warn_at_s":3600}}]',2588400.025001,1,1,0,NULL);
INSERT INTO "tables" VALUES(2,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST2','TCP','SECOND2','TCP',2982845045757569356,'[0,"ChooseSecret","AUTO","24680",null]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.047814741999900434,"began_s":0.047814741999900434,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840004781474219627e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(3,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST3','TCP','SECOND3','TCP',1734738664349543187,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FHH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[1,"OfferDraw"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.09385412800020276,"began_s":0.09385412800020276,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840009385412791738e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(4,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,true]','FIRST4','TCP','SECOND4','TCP',1852431536038710705,'[0,"ChooseSecret","DEALT","34925",null]
[1,"ChooseSecret","AUTO","21905",null]
[0,"Guess","12345"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.13543355900037568,"began_s":0.13543355900037568,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840013543355884021e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(5,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST5','TCP','SECOND5','TCP',3085073493887808311,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Admit",null]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.17481751600007556,"began_s":0.17481751600007556,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840017481751600279e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(6,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST6','TCP','SECOND6','TCP',3431762824323745381,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","F"]
[1,"Guess","67890"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.20292666900058975,"began_s":0.20292666900058975,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840020292666880418e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(7,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST7','TCP','SECOND7','TCP',4291048167938292730,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.24159362299997156,"began_s":0.24159362299997156,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840024159362306808e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(8,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST8','TCP','SECOND8','TCP',4182258331660172213,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.27323017500020796,"began_s":0.27323017500020796,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840027323017502196e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(9,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST9','TCP','SECOND9','TCP',2539044216686068484,'[0,"ChooseSecret","SEAL",null,"25bbc2f27715c5613c5e623641841544"]
[1,"ChooseSecret","PAPER",null,null]
[1,"Resign"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.3003657950002889,"began_s":0.3003657950002889,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840030036579491564e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(12,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST12','TCP','SECOND12','TCP',2323531155563905437,'','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.6925461569999243,"began_s":0.6925461569999243,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840069254615716626e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(13,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST13','TCP','SECOND13','TCP',3549152505986159532,'[0,"Place",[2,3,9,14,17,18,19,20,23,29,32],true]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.7200178060002145,"began_s":0.7200178060002145,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840072001780616118e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(14,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST14','TCP','SECOND14','TCP',776864074108346750,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.7518091580004693,"began_s":0.7518091580004693,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840075180915789678e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(15,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST15','TCP','SECOND15','TCP',4153042465094320736,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.7811179290001746,"began_s":0.7811179290001746,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840078111792914572e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(16,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST16','TCP','SECOND16','TCP',812268671980010464,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
[1,"Swap"]
[0,"Slide","S",2]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.8133418719999099,"began_s":0.8133418719999099,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840081334187183527e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(18,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST18','TCP','SECOND18','TCP',4040531185397293329,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.0151774470004966,"began_s":1.0151774470004966,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840101517744688324e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(19,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST19','TCP','SECOND19','TCP',1403395659111872883,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","PAPER",null,null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.0881351660000291,"began_s":1.0881351660000291,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840108813516609365e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(20,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST20','TCP','SECOND20','TCP',744140981672940393,'[0,"ChooseSecret","TYPED","24680",null]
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
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.1594237670005896,"began_s":1.1594237670005896,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840115942376712337e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(21,'FH','["FH",0,600,true,[["fouls","auto"]],1,true]','ALONE','TCP','BOT','TCP',1762057692360024323,'[0,"ChooseSecret","AUTO","24680",null]
[1,"ChooseSecret","DEALT","59403",null]
','[{"clock":{"away_s":600.0,"running":true,"left_s":2591999.79501299,"since_s":1.5990290919999097,"began_s":1.3940420819999417,"refundable_to_s":600,"link_down":true}},{"clock":{"away_s":600}}]',2.59260139404208213081e+06,0,1,0,NULL);
INSERT INTO "tables" VALUES(23,'FOXY','["FOXY",0,600,true,[],2,true]','N0BOTH','AIR','BOT','TCP',370601812367815080,'','[{"clock":{"away_s":600.0,"running":true,"left_s":2591999.983908913,"since_s":1.4401366219999545,"began_s":1.4240455350000047,"refundable_to_s":600.0,"link_down":true}},{"clock":{"away_s":600}}]',2.5926014240455352701e+06,0,1,0,NULL);
INSERT INTO "tables" VALUES(26,'FOXY','["FOXY",86400,600,true,[],null,false]','ENTERED','TCP','STAYED','TCP',2900041519039532926,'','[{"clock":{"away_s":600,"running":true,"step_s":86400,"left_s":86400,"since_s":1.5841899300003206,"began_s":1.5841899300003206,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',82801.58418993,1,1,0,NULL);
CREATE TABLE tournament_games (game INTEGER PRIMARY KEY, tournament INTEGER NOT NULL);
INSERT INTO "tournament_games" VALUES(26,25);
INSERT INTO "tournament_games" VALUES(27,25);
INSERT INTO "tournament_games" VALUES(28,25);
CREATE TABLE tournaments (id INTEGER PRIMARY KEY, is_over INTEGER NOT NULL, fields TEXT NOT NULL);
INSERT INTO "tournaments" VALUES(25,0,'{"id":25,"terms":{"game":"FOXY","step_s":86400,"away_s":600,"maker_first":true,"own":[],"level":null,"hints":false},"organiser":{"player":{"name":"ASKED","home":"TCP"},"label":"ASKED"},"lapses_s":7201.592027424001,"phase":"RUNNING","entries":[{"player":{"name":"ENTERED","home":"TCP"},"label":"ENTERED"},{"player":{"name":"STAYED","home":"TCP"},"label":"STAYED"},{"player":{"name":"LEFT","home":"TCP"},"label":"LEFT","is_in":false}],"pairings":[{"names":["ENTERED","STAYED"],"game_id":26},{"names":["STAYED","LEFT"],"points":[2,0],"forfeited":true},{"names":["LEFT","ENTERED"],"points":[0,2],"forfeited":true}]}');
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
