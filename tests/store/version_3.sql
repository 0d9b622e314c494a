BEGIN TRANSACTION;
CREATE TABLE accounts (
    name TEXT NOT NULL, side TEXT NOT NULL,
    used INTEGER NOT NULL, kept_s REAL NOT NULL, listed INTEGER NOT NULL, last_side TEXT,
    games TEXT NOT NULL, sitting INTEGER, last_game INTEGER, unseen TEXT NOT NULL,
    moved_on TEXT NOT NULL,
    password TEXT, heard INTEGER NOT NULL DEFAULT 0, joined_s REAL,
    PRIMARY KEY (name, side)
) WITHOUT ROWID;
INSERT INTO "accounts" VALUES('ALONE','TCP',20,2.67840192246312601485e+06,1,NULL,'[21]',21,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('ASKED','TCP',23,3.17088018443275354812e+07,1,NULL,'[]',NULL,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('ASKER','TCP',23,0.0,1,NULL,'[]',NULL,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('ENTERED','TCP',28,0.0,1,NULL,'[26]',NULL,28,'[28]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST1','TCP',0,0.0,1,NULL,'[1]',1,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST10','TCP',10,3.17088006464143581692e+07,1,NULL,'[]',10,10,'[]','[]','scrypt:16384:8:1:53fe12164ea37f414a08499ed4138d6a:a5b2aa4298a3b305b70605d9642d55b2eac2ae97596630d2fb0fa2bfe8ae0421',0,NULL);
INSERT INTO "accounts" VALUES('FIRST11','TCP',11,3.17088008057962246239e+07,1,NULL,'[]',11,11,'[]','[]','scrypt:16384:8:1:b52a654087116457c7718ba9b63c350d:eda36fa3120f601d1c6a023f5e49e0cbf17b820b122707c79fe8326173bb5648',0,NULL);
INSERT INTO "accounts" VALUES('FIRST12','TCP',11,0.0,1,NULL,'[12]',12,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST13','TCP',12,0.0,1,NULL,'[13]',13,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST14','TCP',13,0.0,1,NULL,'[14]',14,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST15','TCP',14,0.0,1,NULL,'[15]',15,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST16','TCP',15,0.0,1,NULL,'[16]',16,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST17','TCP',17,0.0,1,NULL,'[]',17,17,'[]','[]','scrypt:16384:8:1:f41013580fab0545ae9466d9fd88d0c2:ef418ee014c7938c2e0423564a75dc044a218acf4d1c7774b2049a610385d466',0,NULL);
INSERT INTO "accounts" VALUES('FIRST18','TCP',17,0.0,1,NULL,'[18]',18,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST19','TCP',18,0.0,1,NULL,'[19]',19,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST2','TCP',1,0.0,1,NULL,'[2]',2,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST20','TCP',19,0.0,1,NULL,'[20]',20,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST3','TCP',2,0.0,1,NULL,'[3]',3,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST4','TCP',3,0.0,1,NULL,'[4]',4,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST5','TCP',4,0.0,1,NULL,'[5]',5,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST6','TCP',5,0.0,1,NULL,'[6]',6,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST7','TCP',6,0.0,1,NULL,'[7]',7,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST8','TCP',7,0.0,1,NULL,'[8]',8,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST9','TCP',8,0.0,1,NULL,'[9]',9,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('LEFT','TCP',28,0.0,1,NULL,'[]',NULL,28,'[27,28]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('N0AIR','AIR',21,0.0,1,NULL,'[]',NULL,NULL,'[]','[]',NULL,1,NULL);
INSERT INTO "accounts" VALUES('N0BOTH','AIR',23,3.1708801682602521031e+07,1,NULL,'[23]',23,NULL,'[]','[]',NULL,1,1.68260252000027321628e+00);
INSERT INTO "accounts" VALUES('N0SOON','TCP',23,90001.702384502,1,NULL,'[]',NULL,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND1','TCP',0,0.0,1,NULL,'[1]',1,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND10','TCP',10,3.17088006464143581692e+07,1,NULL,'[]',10,10,'[10]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND11','TCP',11,3.17088008057962246239e+07,1,NULL,'[]',11,11,'[11]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND12','TCP',11,0.0,1,NULL,'[12]',12,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND13','TCP',12,0.0,1,NULL,'[13]',13,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND14','TCP',13,0.0,1,NULL,'[14]',14,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND15','TCP',14,0.0,1,NULL,'[15]',15,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND16','TCP',15,0.0,1,NULL,'[16]',16,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND17','TCP',17,0.0,1,NULL,'[]',17,17,'[17]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND18','TCP',17,0.0,1,NULL,'[18]',18,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND19','TCP',18,0.0,1,NULL,'[19]',19,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND2','TCP',1,0.0,1,NULL,'[2]',2,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND20','TCP',19,0.0,1,NULL,'[20]',20,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND3','TCP',2,0.0,1,NULL,'[3]',3,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND4','TCP',3,0.0,1,NULL,'[4]',4,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND5','TCP',4,0.0,1,NULL,'[5]',5,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND6','TCP',5,0.0,1,NULL,'[6]',6,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND7','TCP',6,0.0,1,NULL,'[7]',7,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND8','TCP',7,0.0,1,NULL,'[8]',8,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND9','TCP',8,0.0,1,NULL,'[9]',9,NULL,'[]','[]',NULL,0,NULL);
INSERT INTO "accounts" VALUES('STAYED','TCP',27,0.0,1,NULL,'[26]',NULL,27,'[27]','[]',NULL,0,NULL);
CREATE TABLE bans (ban TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "bans" VALUES('203.0.113.0/24');
INSERT INTO "bans" VALUES('SPAMMER');
CREATE TABLE codes (name TEXT PRIMARY KEY, codes TEXT NOT NULL, until_s REAL NOT NULL);
INSERT INTO "codes" VALUES('N0SOON','[{"digits":"231772","until_s":3601.7023845020003,"run":1,"session":45,"joins":true}]',3.60170238450200031355e+03);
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
INSERT INTO "counters" VALUES(2.75443902899996828637e+00,28,NULL,2,1);
CREATE TABLE keys (              -- digests, in the order of their making
    name TEXT NOT NULL, side TEXT NOT NULL, place INTEGER NOT NULL, digest TEXT NOT NULL,
    PRIMARY KEY (name, side, place)
) WITHOUT ROWID;
INSERT INTO "keys" VALUES('SECOND19','TCP',0,'01670b6253365ba94f90d5d49b2ed117aa409ff4aafa1b58358d8327deb800b8');
INSERT INTO "keys" VALUES('FIRST3','TCP',0,'0ba851c50a3f68dc4b73424f0c8bd9af0f45f0c24f8e9ec2da1349a38cfc6876');
INSERT INTO "keys" VALUES('SECOND10','TCP',0,'0f95d1f27077640e97ef8a9d29f66dd87f0b24793a4be06f1d9899481ce50e5b');
INSERT INTO "keys" VALUES('FIRST1','TCP',0,'1b932475cb65177ac6f60493fc2dc0bcb2eef0c361a505b4725f15e2acb68680');
INSERT INTO "keys" VALUES('SECOND7','TCP',0,'2009ece634cf1036b6ae034a9b8c39ab9d8574bc3b8b8286dd9e634c716582da');
INSERT INTO "keys" VALUES('SECOND18','TCP',0,'277940b50daf78c768bdef74d3a2cb788be0f3e261a66bcbc7b2c20b4a4ef118');
INSERT INTO "keys" VALUES('FIRST20','TCP',0,'34372e3605079606842d078db6ac123382224009db1709d3395abd40ed59873d');
INSERT INTO "keys" VALUES('SECOND6','TCP',0,'3becc82611eac437d82c7410f340ce37e71425ea08c9c2b7b7b59852a0994177');
INSERT INTO "keys" VALUES('SECOND8','TCP',0,'42387dcb09932887357452b87e2a1b5703fd49d895e5618536c5f65abeebab01');
INSERT INTO "keys" VALUES('FIRST15','TCP',0,'43298cceee322afeb8cb2206091305a8435cc7f65c81abd6b87078abc2c2fe4b');
INSERT INTO "keys" VALUES('FIRST14','TCP',0,'445bacb7a0c26a8a48ed14b67f9e6bf3c7661e6094cbdc4645aec1e60cb48617');
INSERT INTO "keys" VALUES('SECOND5','TCP',0,'513440378bebdfa7270890d54423220d287d01c16313dd3dda438d966567c642');
INSERT INTO "keys" VALUES('FIRST5','TCP',0,'55c50087e48adb444c7c5919de5f03996ebd1d7b98be259575183d08eabbfd0c');
INSERT INTO "keys" VALUES('FIRST10','TCP',0,'5b7023ca957ed21dfbd4fdbad37a8e05367cd9dfdbf8e6d160fa25e8670f6b26');
INSERT INTO "keys" VALUES('FIRST16','TCP',0,'5e9807dd0edc8cdf3d2d3f81a6689662c115baa37230f4d78cd2d91cb6eb14ac');
INSERT INTO "keys" VALUES('FIRST13','TCP',0,'6ee625221735a3bf24d55d4cb9365ea78fd9dff26173676fabb583e2039f08a1');
INSERT INTO "keys" VALUES('SECOND14','TCP',0,'722ce08b95d87ab9cb6f5f1344a6269becbc032c206803b3cfc40c4e355e2bde');
INSERT INTO "keys" VALUES('SECOND3','TCP',0,'8030336d6936e15ec2b29587ac6984b4e6da3685f3d3ff743cd73170011f29b7');
INSERT INTO "keys" VALUES('N0SOON','TCP',0,'86340f62b1142e22349d11d4fc5427507a5da133a94db49fcd7320ffff55a4ac');
INSERT INTO "keys" VALUES('ASKED','TCP',0,'9c60704e8001c49334a4b9b9d78fa8176aec41473737b3ab9475571cf7746419');
INSERT INTO "keys" VALUES('LEFT','TCP',0,'9fdcb979d9f64b812f00c4bc4f54dac0ddc870fadc07687b5fb465f13318ea06');
INSERT INTO "keys" VALUES('FIRST12','TCP',0,'a5366fc3979046e02fd93c33990b14b7e35959ac25d3cc64ea48b8ab42a8a995');
INSERT INTO "keys" VALUES('SECOND15','TCP',0,'ae907187fd8871b7fbcacd7eaa7ad1238aa66d3b8abae62e4757c8538a65d521');
INSERT INTO "keys" VALUES('FIRST7','TCP',0,'aef23e3921bc319d8d212b8ec718015080f215410e0d38f6504849d41be9f430');
INSERT INTO "keys" VALUES('SECOND20','TCP',0,'af1df02facc73d4497f7ec2458a95dcffd88fc74bedff9c111bb9ca0c8d98964');
INSERT INTO "keys" VALUES('SECOND4','TCP',0,'b518caf5c58f0d86b3d518e9e56093a3b03139276c39523f5e227256a2197e60');
INSERT INTO "keys" VALUES('FIRST11','TCP',0,'b9879939de4abf30c07044b58f0cf2230a960642dfae9a281e72af973eb5e6b7');
INSERT INTO "keys" VALUES('N0BOTH','AIR',0,'beb25be4f416e41340bbc37ec8986cfa04bb36fad84ad16010279f1566733ac8');
INSERT INTO "keys" VALUES('FIRST8','TCP',0,'c3a5f06abeb98f9010442a79e3f59a9f8c15e35273cc665199fcec44a5fe31e3');
INSERT INTO "keys" VALUES('FIRST18','TCP',0,'c5e0979d5d852dc29c45e9fdabb23b8a8311e9a2ace5e7534fe7f080d6eff6ce');
INSERT INTO "keys" VALUES('FIRST9','TCP',0,'c63cb70f223db91933a7b4f46948229553021749aba6864a83c11972700e9a1e');
INSERT INTO "keys" VALUES('STAYED','TCP',0,'cdb2e734247af0ceffe7437e0ea50580e7ed2b9c0c97c6e31cf50933e92aca24');
INSERT INTO "keys" VALUES('ASKER','TCP',0,'cefaf096832a520be36004fc11964010834ccd34bba158947705c646c4fb7014');
INSERT INTO "keys" VALUES('FIRST17','TCP',0,'d4474f7535dcd652f2620b5710b09a4ec9becc9f55067c5e37415660ecab7b8c');
INSERT INTO "keys" VALUES('ENTERED','TCP',0,'d6d69efb7f40831de2c6d6255cd7b58bca084b941ae3b265cf76466eadbbc309');
INSERT INTO "keys" VALUES('SECOND9','TCP',0,'d8b68b5560ea32843b5894280074a276276d79ec678eb9dd8ed79c01a8141418');
INSERT INTO "keys" VALUES('FIRST2','TCP',0,'d96a0b38aaf48c20bbe46393269691efd414cd4493d86545bdfb91042a95d459');
INSERT INTO "keys" VALUES('FIRST19','TCP',0,'dc492104a0a0bab3c3bf350274e64d59cb2cd945a57017acb794d239136a3f84');
INSERT INTO "keys" VALUES('SECOND16','TCP',0,'dda6f8273fb866b6a62f5478e3e9b66749894ebb27a6e2992e827226195c5a42');
INSERT INTO "keys" VALUES('SECOND12','TCP',0,'e1e207c8e4e783915961a30e55c976866175ae25f5e4d03108e5b9ef71ebc73b');
INSERT INTO "keys" VALUES('SECOND11','TCP',0,'e3ec7615a5995f1b6cbf08e242f21d1530e82b7589f6a9dd4b57fe743237cd43');
INSERT INTO "keys" VALUES('ALONE','TCP',0,'ea276f03f0c1880c29fedbb70ae7a33a2a6affef8897f59ea101b988a4d6bbb8');
INSERT INTO "keys" VALUES('SECOND13','TCP',0,'ecc9555edc66b27fb2d4985e7cafd09ef716a258b9ba0469ff48780e6cf8dae9');
INSERT INTO "keys" VALUES('SECOND1','TCP',0,'f25b656d5e74113f5052dc139e33dc1889e737a4682474393fc7ab633bc99f97');
INSERT INTO "keys" VALUES('FIRST4','TCP',0,'f4cdb5c76465061e148213b61f4c806cd6f0e663a7f6468663b4d6ff51e7a91f');
INSERT INTO "keys" VALUES('FIRST6','TCP',0,'f4e0c3306d0d170906245683ff561269f6471a8f1b2d7c7861662d6490977914');
INSERT INTO "keys" VALUES('SECOND2','TCP',0,'fbd87b37c5c6bc63814ddd47ff7e98e389545da08de3b738e2406ca3009ccf63');
INSERT INTO "keys" VALUES('SECOND17','TCP',0,'fe69667bb176f37310fc9111dfd419d6f0ef7effce8031bf9351dec34007f6e0');
CREATE TABLE mail (
    name TEXT NOT NULL, side TEXT NOT NULL, letters TEXT NOT NULL, newest_s REAL NOT NULL,
    PRIMARY KEY (name, side)
);
INSERT INTO "mail" VALUES('ALONE','TCP','[{"id":1,"sender":{"name":"ASKER","home":"TCP"},"signed":"ASKER","text":"your move","sent_s":1.9224631259999114,"from_air":false}]',1.92246312599991142633e+00);
CREATE TABLE offers (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    maker TEXT NOT NULL, maker_side TEXT NOT NULL, target TEXT, target_side TEXT,
    made_s REAL NOT NULL, parked INTEGER NOT NULL,
    contact TEXT                 -- the proof of the short message that made it
);
INSERT INTO "offers" VALUES(22,'FOXY','["FOXY",172800,600,true,[],null,false]','N0AIR','AIR',NULL,NULL,1.64636520800013386178e+00,0,NULL);
INSERT INTO "offers" VALUES(24,'FH','["FH",259200,600,true,[["fouls","auto"]],null,false]','ASKER','TCP','ASKED','TCP',1.7248367360002703208e+00,1,NULL);
CREATE TABLE puzzles (
    day INTEGER PRIMARY KEY,     -- since 1970, in UTC
    clues TEXT NOT NULL, solution TEXT NOT NULL, seed INTEGER NOT NULL, solvers INTEGER NOT NULL
);
INSERT INTO "puzzles" VALUES(20818,'[["25390","HH"],["67902","HHHH"],["67324","HHHH"],["23061","HHH"],["89236","HH"]]','02647',2062507622017626476,1);
CREATE TABLE results (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    first TEXT NOT NULL, first_side TEXT NOT NULL, second TEXT NOT NULL, second_side TEXT NOT NULL,
    events TEXT NOT NULL,
    ended TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP    -- by the wall clock, for the sysop alone
);
INSERT INTO "results" VALUES(10,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST10','TCP','SECOND10','TCP','[null,"Guessed","FIRST10","12345",1],[null,"Answered","SECOND10","FHH",1],[null,"Guessed","SECOND10","67890",1],[null,"Answered","FIRST10","FHH",1],[null,"Guessed","FIRST10","21905",2],[null,"Answered","SECOND10","FFFFF",2],[null,"Guessed","SECOND10","13579",2],[null,"Answered","FIRST10","-",2],[null,"Ended","FIRST10","SOLVED",[["FIRST10","24680"],["SECOND10","21905"]]]
','2026-12-31 05:48:51');
INSERT INTO "results" VALUES(11,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST11','TCP','SECOND11','TCP','[null,"Guessed","FIRST11","12345",1],[null,"Answered","SECOND11","FH",1],[null,"Guessed","SECOND11","67890",1],[null,"Answered","FIRST11","FHH",1],[null,"FoulCalled","FIRST11"],[null,"FoulDenied","SECOND11"],[null,"Ended","FIRST11","FOUL",[["FIRST11","24680"],["SECOND11","21905"]]]
','2026-12-31 05:48:52');
INSERT INTO "results" VALUES(17,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST17','TCP','SECOND17','TCP','[null,"Placed","FIRST17",[1,2,3,4,6,7,8,9,10,11,12]],[null,"CornerChosen","FIRST17",0],[null,"Slid","FIRST17","N",1,1,6,11],[null,"DrawOffered","SECOND17"],[null,"Ended",null,"DRAW",[]]
','2026-12-31 05:48:52');
INSERT INTO "results" VALUES(27,'FOXY','["FOXY",86400,600,true,[],null,false]','STAYED','TCP','LEFT','TCP','[null,"Ended","STAYED","RESIGN",[]]
','2026-12-31 05:48:53');
INSERT INTO "results" VALUES(28,'FOXY','["FOXY",86400,600,true,[],null,false]','LEFT','TCP','ENTERED','TCP','[null,"Ended","ENTERED","RESIGN",[]]
','2026-12-31 05:48:53');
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
INSERT INTO "solvers" VALUES('ASKED','TCP','[{"day":20818,"tries":1,"solved":true}]',20818,'TCP',20818,1,1,1.79869613306373047831e+09,1.84432753700002649566e+00);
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
INSERT INTO "tables" VALUES(1,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST1','TCP','SECOND1','TCP',3284937813283054052,'','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.030419442000038543,"began_s":0.030419442000038543,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.030419442000038543,"began_s":0.030419442000038543,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840003041944187131e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(2,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST2','TCP','SECOND2','TCP',596530471301041860,'[0,"ChooseSecret","AUTO","24680",null]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.05433699200011688,"began_s":0.05433699200011688,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840005433699209247e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(3,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST3','TCP','SECOND3','TCP',2548799645971831030,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FHH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[1,"OfferDraw"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.10636062000003221,"began_s":0.10636062000003221,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2588400.10636062,1,1,0,NULL);
INSERT INTO "tables" VALUES(4,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,true]','FIRST4','TCP','SECOND4','TCP',2207435492869543054,'[0,"ChooseSecret","DEALT","82064",null]
[1,"ChooseSecret","AUTO","21905",null]
[0,"Guess","12345"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.15409407000015563,"began_s":0.15409407000015563,"refundable_to_s":600,"warn_at_s":3600}}]',2588400.15409407,1,1,0,NULL);
INSERT INTO "tables" VALUES(5,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST5','TCP','SECOND5','TCP',1475174539932063488,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Admit",null]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.22885136000013517,"began_s":0.22885136000013517,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2588400.22885136,1,1,0,NULL);
INSERT INTO "tables" VALUES(6,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST6','TCP','SECOND6','TCP',182400591770912200,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","F"]
[1,"Guess","67890"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.2863442450002367,"began_s":0.2863442450002367,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840028634424507624e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(7,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST7','TCP','SECOND7','TCP',731052793666367599,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.3504647570002817,"began_s":0.3504647570002817,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840035046475706631e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(8,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST8','TCP','SECOND8','TCP',4346505412955453201,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.41463053400002536,"began_s":0.41463053400002536,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840041463053412737e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(9,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST9','TCP','SECOND9','TCP',3253571062686561743,'[0,"ChooseSecret","SEAL",null,"25bbc2f27715c5613c5e623641841544"]
[1,"ChooseSecret","PAPER",null,null]
[1,"Resign"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.4583637989999261,"began_s":0.4583637989999261,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840045836379891255e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(12,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST12','TCP','SECOND12','TCP',1667810373543434728,'','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.8301970709999296,"began_s":0.8301970709999296,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840083019707119086e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(13,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST13','TCP','SECOND13','TCP',1013695215723956305,'[0,"Place",[2,3,4,11,13,20,22,23,26,28,32],true]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.8560158230002344,"began_s":0.8560158230002344,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840085601582285007e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(14,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST14','TCP','SECOND14','TCP',1465419401623617507,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.8960062360001757,"began_s":0.8960062360001757,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840089600623585283e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(15,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST15','TCP','SECOND15','TCP',865152211377338129,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.9341982200003258,"began_s":0.9341982200003258,"refundable_to_s":600,"warn_at_s":3600}}]',2588400.93419822,1,1,0,NULL);
INSERT INTO "tables" VALUES(16,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST16','TCP','SECOND16','TCP',3829121483627389475,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
[1,"Swap"]
[0,"Slide","S",2]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.9782093970002279,"began_s":0.9782093970002279,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840097820939682416e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(18,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST18','TCP','SECOND18','TCP',3650173141194233573,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.1791073150002376,"began_s":1.1791073150002376,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840117910731490704e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(19,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST19','TCP','SECOND19','TCP',3995745930345248615,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","PAPER",null,null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.2567907279999417,"began_s":1.2567907279999417,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840125679072784268e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(20,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST20','TCP','SECOND20','TCP',1546700646879967763,'[0,"ChooseSecret","TYPED","24680",null]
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
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.345851366000261,"began_s":1.345851366000261,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840134585136594246e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(21,'FH','["FH",0,600,true,[["fouls","auto"]],1,true]','ALONE','TCP','BOT','TCP',1135117532728327654,'[0,"ChooseSecret","AUTO","24680",null]
[1,"ChooseSecret","DEALT","65372",null]
','[{"clock":{"away_s":600.0,"running":true,"left_s":2591999.715770256,"since_s":1.918917984000018,"began_s":1.634688240000287,"refundable_to_s":600,"link_down":true}},{"clock":{"away_s":600}}]',2.59260163468823954472e+06,0,1,0,NULL);
INSERT INTO "tables" VALUES(23,'FOXY','["FOXY",0,600,true,[],2,true]','N0BOTH','AIR','BOT','TCP',2554691475626698342,'','[{"clock":{"away_s":600.0,"running":true,"left_s":2591999.970651434,"since_s":1.691235183000117,"began_s":1.6618866170001638,"refundable_to_s":600.0,"link_down":true}},{"clock":{"away_s":600}}]',2.59260166188661661003e+06,0,1,0,NULL);
INSERT INTO "tables" VALUES(26,'FOXY','["FOXY",86400,600,true,[],null,false]','ENTERED','TCP','STAYED','TCP',3076561902439941509,'','[{"clock":{"away_s":600,"running":true,"step_s":86400,"left_s":86400,"since_s":1.8969025470000815,"began_s":1.8969025470000815,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',82801.896902547,1,1,0,NULL);
CREATE TABLE tournaments (id INTEGER PRIMARY KEY, is_over INTEGER NOT NULL, fields TEXT NOT NULL);
INSERT INTO "tournaments" VALUES(25,0,'{"id":25,"terms":{"game":"FOXY","step_s":86400,"away_s":600,"maker_first":true,"own":[],"level":null,"hints":false},"organiser":{"player":{"name":"ASKED","home":"TCP"},"label":"ASKED"},"lapses_s":7201.907274039,"phase":"RUNNING","entries":[{"player":{"name":"ENTERED","home":"TCP"},"label":"ENTERED"},{"player":{"name":"STAYED","home":"TCP"},"label":"STAYED"},{"player":{"name":"LEFT","home":"TCP"},"label":"LEFT","is_in":false}],"pairings":[{"names":["ENTERED","STAYED"],"game_id":26},{"names":["STAYED","LEFT"],"points":[2,0],"forfeited":true},{"names":["LEFT","ENTERED"],"points":[0,2],"forfeited":true}]}');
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
CREATE INDEX forgettable ON accounts (side, kept_s, used, name)
WHERE password IS NULL AND games = '[]';
CREATE TRIGGER opened AFTER INSERT ON accounts
BEGIN UPDATE sides SET names = names + 1 WHERE side = new.side; END;
CREATE TRIGGER forgotten AFTER DELETE ON accounts
BEGIN UPDATE sides SET names = names - 1 WHERE side = old.side; END;
CREATE INDEX ladder ON standings (kind, rating DESC);
CREATE INDEX awaited_contacts ON contacts (awaited) WHERE awaited IS NOT NULL;
CREATE INDEX solved ON solvers (solved_day, place);
COMMIT;
PRAGMA application_id = 1179605070;
PRAGMA user_version = 3;
