BEGIN TRANSACTION;
CREATE TABLE accounts (
    name TEXT NOT NULL, side TEXT NOT NULL,
    used INTEGER NOT NULL, kept_s REAL NOT NULL, listed INTEGER NOT NULL, last_side TEXT,
    games TEXT NOT NULL, sitting INTEGER, last_game INTEGER, unseen TEXT NOT NULL,
    moved_on TEXT NOT NULL, plain TEXT NOT NULL, called_day INTEGER NOT NULL,
    password TEXT, heard INTEGER NOT NULL DEFAULT 0, joined_s REAL,
    PRIMARY KEY (name, side)
) WITHOUT ROWID;
INSERT INTO "accounts" VALUES('ALONE','TCP',20,3.17088042827044948941e+07,1,NULL,'[21]',21,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ASKED','TCP',23,3.17088040474757440392e+07,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ASKER','TCP',23,0.0,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ENTERED','TCP',28,0.0,1,NULL,'[26]',NULL,28,'[28]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST1','TCP',0,0.0,1,NULL,'[1]',1,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST10','TCP',10,3.17088009224639944742e+07,1,NULL,'[]',10,10,'[]','[]','[]',20818,'scrypt:16384:8:1:53ff596ffa80974988d40d2066f41af3:d79726cfd8cc84b689ed31deacada776ad0b9da526e05c91a42ef8e41f98a192',0,NULL);
INSERT INTO "accounts" VALUES('FIRST11','TCP',11,3.17088013024960570034e+07,1,NULL,'[]',11,11,'[]','[]','[]',20818,'scrypt:16384:8:1:e4cb0f0c69b09e2c47e21d58750182a3:d42cf0e30679af964ed6ecf1e1f6c5560193625694a9dea0c69c10aa17e319dc',0,NULL);
INSERT INTO "accounts" VALUES('FIRST12','TCP',11,0.0,1,NULL,'[12]',12,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST13','TCP',12,0.0,1,NULL,'[13]',13,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST14','TCP',13,0.0,1,NULL,'[14]',14,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST15','TCP',14,0.0,1,NULL,'[15]',15,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST16','TCP',15,0.0,1,NULL,'[16]',16,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST17','TCP',17,0.0,1,NULL,'[]',17,17,'[]','[]','[]',20818,'scrypt:16384:8:1:0cdde5d3b04f2b96a43df779325ffd47:9cc87d96b6ea7bc66cb251b614c12ab61743293d3cd97272ceed816943a83d63',0,NULL);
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
INSERT INTO "accounts" VALUES('N0BOTH','AIR',23,3.17088034000590294602e+07,1,NULL,'[23]',23,NULL,'[]','[]','[]',20818,NULL,1,3.400059028999748989e+00);
INSERT INTO "accounts" VALUES('N0SOON','TCP',23,90003.474542646,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND1','TCP',0,0.0,1,NULL,'[1]',1,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND10','TCP',10,3.17088009224639944742e+07,1,NULL,'[]',10,10,'[10]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND11','TCP',11,3.17088013024960570034e+07,1,NULL,'[]',11,11,'[11]','[]','[]',20818,NULL,0,NULL);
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
INSERT INTO "codes" VALUES('N0SOON','[{"digits":"602918","until_s":3603.474542646,"run":1,"session":45,"joins":true}]',3603.474542646);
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
INSERT INTO "counters" VALUES(5.49544457100000727223e+00,28,NULL,2,1);
CREATE TABLE keys (              -- digests, in the order of their making
    name TEXT NOT NULL, side TEXT NOT NULL, place INTEGER NOT NULL, digest TEXT NOT NULL,
    PRIMARY KEY (name, side, place)
) WITHOUT ROWID;
INSERT INTO "keys" VALUES('SECOND12','TCP',0,'1bcfeef6aa0688f045e82f14772f85e041ba2e839653d9d2567014ec1ab27d1b');
INSERT INTO "keys" VALUES('SECOND3','TCP',0,'1cf72f26f40c6f8111a41c015f45aa6071d9e6895058fcfbbdcee9ebc6774cb7');
INSERT INTO "keys" VALUES('SECOND17','TCP',0,'24b4d9dd65cfb1cf2739c479284d01f7d3ed4fef3f266321bb10398c2e118f6c');
INSERT INTO "keys" VALUES('FIRST14','TCP',0,'2699e6f77bc46c99dbf0076bdac182debf98a79263565722de8acce6e188466d');
INSERT INTO "keys" VALUES('FIRST2','TCP',0,'281af6beb4cfeea1b83fcf6ea734be73df93659be283a2fad437943e0249a30e');
INSERT INTO "keys" VALUES('SECOND9','TCP',0,'319dac5c8c9bf57572f25b06d5e044ebbedab56c779d40775cead9d47c3d2f43');
INSERT INTO "keys" VALUES('SECOND6','TCP',0,'40fb1035f7bb8b6901545bd9f432f6926028899927c9c64d275cb0701f041002');
INSERT INTO "keys" VALUES('FIRST15','TCP',0,'41595cb697fefac1448b3c4b57f17cfe54e3d5862c6e4bfda198cc76938520ab');
INSERT INTO "keys" VALUES('SECOND4','TCP',0,'4935a8ef866fca8d5b712e7e77f7cb8c15a515d01a9752dba0904b6174b4564f');
INSERT INTO "keys" VALUES('FIRST19','TCP',0,'4a8399ed730be905ff3a6fded48897a19f2d5cd14bb24763983cf5761ca6795d');
INSERT INTO "keys" VALUES('FIRST3','TCP',0,'4c73065d61ba309cc5acde48c63f4c06b9035678d3858fff6ed8175f861f68ab');
INSERT INTO "keys" VALUES('ASKED','TCP',0,'4cb3af3f780f8ce6275b686161b97ef7777398c66eea22fd3e164d93d21c6b56');
INSERT INTO "keys" VALUES('SECOND14','TCP',0,'5304a19c2a27f248267ae318219101f3cd65fab7ff09453dcdd41db2753c9c5e');
INSERT INTO "keys" VALUES('SECOND7','TCP',0,'58eab855010a3dd43e6806daee6afc4656f57300d6f854cd418b321aabc8d6cd');
INSERT INTO "keys" VALUES('FIRST16','TCP',0,'5aced85ffb681c4927c825ee90db61ae9b5c91b9ea059f772c944276bea457c5');
INSERT INTO "keys" VALUES('SECOND19','TCP',0,'5f8ea7fa79530f8bd61bcb6efe2df762cd4b5415911280647c6e432d1cf66b28');
INSERT INTO "keys" VALUES('FIRST5','TCP',0,'615646efbf1d6ca7093ea6dc7175d5022a23b5be1065543c8b7a686a5a9e91f0');
INSERT INTO "keys" VALUES('SECOND8','TCP',0,'71647f447df13f09c8b16f0eb437c8eefcf588b99be3c788abbae33a42dc06a7');
INSERT INTO "keys" VALUES('N0BOTH','AIR',0,'780b82c3ecb5aca963b693eb5cb1847cd5754cd1591526d10ff03f49f5edb271');
INSERT INTO "keys" VALUES('SECOND1','TCP',0,'7c56181062145547488b88bfb357490173f1d2f94f6536ffc985612c3d580b20');
INSERT INTO "keys" VALUES('SECOND2','TCP',0,'805d1d578caf2c5aa84739d9fa76ec449bff6eb40e9d9f8563b21c35874007e7');
INSERT INTO "keys" VALUES('LEFT','TCP',0,'86569d275152bd4ab422447e8ac6422adcb8079607aa953b03a99ca059edad2b');
INSERT INTO "keys" VALUES('FIRST17','TCP',0,'883a05d4ba30ed940a49fb15969acd16ca6fc476896271d58550e10cc746b300');
INSERT INTO "keys" VALUES('ENTERED','TCP',0,'891d47b851ff33cc17fc250bb298c40817fcd48627d81c8feed9564a576424f1');
INSERT INTO "keys" VALUES('FIRST9','TCP',0,'8dfad64e42f2f1fe6a46005c5d00fc046aabb74551cc47a8be8a25db7b5262a4');
INSERT INTO "keys" VALUES('SECOND20','TCP',0,'90dfce0d5d95d39c6b824f7ff39d76d8a4943b85b6d02b94b6b68ba20f33c6a5');
INSERT INTO "keys" VALUES('FIRST20','TCP',0,'9c9ef5ee4bafdc39bfdb60cc88222ec268c0a908635ebb2655dc72a53283d342');
INSERT INTO "keys" VALUES('FIRST12','TCP',0,'a03fddc8a2a4377c959fac032348dcaf0917de53e82719d8cb84428bd3221390');
INSERT INTO "keys" VALUES('FIRST13','TCP',0,'a69f8cd60d4330bb44e5aef2f1e8d47d51a737e068ac30f68ac007cb4ff5e747');
INSERT INTO "keys" VALUES('STAYED','TCP',0,'a7faa36ed1d241c2b26258a3b34ed402c9ef453b0ab220a9ff113cb9d5ee249a');
INSERT INTO "keys" VALUES('SECOND10','TCP',0,'ad31d615448529a5c73ee4914bd6f0329f8758eef62dcf6a49255dbd9e359f1e');
INSERT INTO "keys" VALUES('SECOND15','TCP',0,'ae7da1890647490c968078c3fd5f34ec5eb690d18f9ab0820d5e1a39c1608595');
INSERT INTO "keys" VALUES('SECOND16','TCP',0,'aee98157423109df28e7ea134b6c2d6cbab2df959a39b0c4b4fa8a7ec38a3a90');
INSERT INTO "keys" VALUES('FIRST1','TCP',0,'afebcfca10d8cece564269bd2de9273aa6af4282542681bca7b92fb52923ee22');
INSERT INTO "keys" VALUES('SECOND13','TCP',0,'b8861f1bd2e949e4b95d340a48b6e1e103d90442db8f6d100b5fad6871eb3866');
INSERT INTO "keys" VALUES('FIRST7','TCP',0,'bff830edcc2a96f3e64ef83c262b5141f336d920e33fccccabb5b2b066b2c373');
INSERT INTO "keys" VALUES('N0SOON','TCP',0,'c029abbde999985ed88df5c1b9b29c2760b1215109ff688de1567a601f52065f');
INSERT INTO "keys" VALUES('SECOND5','TCP',0,'c1588aef40fe4b9a728488dc3e04ff62028e995fdce5f80e696c9f6b9e022876');
INSERT INTO "keys" VALUES('FIRST11','TCP',0,'c75fe837aa47f03fb2997244fdd2996eaf22e4559d50becde4b781246b06e604');
INSERT INTO "keys" VALUES('FIRST4','TCP',0,'ce9f895d48950d133f5247a4a366a28597bb366bb51c804392ae66306962d3ca');
INSERT INTO "keys" VALUES('FIRST6','TCP',0,'da22cf4c590ade8c5d0c6fd046e47ba2c31a6256acd142691e31887e4fba2fca');
INSERT INTO "keys" VALUES('SECOND11','TCP',0,'de94a4451cb1d36ce7c0de2222de1daba995f2931375c93df070f15498041473');
INSERT INTO "keys" VALUES('FIRST8','TCP',0,'e06ef8765cc15ca8eeb75b17011f5205c507a32462a21671ef379d99a512f370');
INSERT INTO "keys" VALUES('ALONE','TCP',0,'e378041eeb2f4af243aa233fb6605475360faeb24a792860d9c764b65846d06d');
INSERT INTO "keys" VALUES('FIRST10','TCP',0,'eca07b353f79482a784065e8b8b85983f8ae4552c16341701ad71d0e3b3aa57b');
INSERT INTO "keys" VALUES('FIRST18','TCP',0,'f2314655e3143fee91a4fee148785b19bbfb44d9179b9f195817caba832d0bf1');
INSERT INTO "keys" VALUES('SECOND18','TCP',0,'faf41a80f8b501dc9e43c3a3692e811625814cdef42e6eeb8b151675c149699f');
INSERT INTO "keys" VALUES('ASKER','TCP',0,'fb5ff660f34161fa216862b85e2498bb245f7b9b14e53c8416e982ae71c08ca1');
CREATE TABLE mail (
    name TEXT NOT NULL, side TEXT NOT NULL, letters TEXT NOT NULL, newest_s REAL NOT NULL,
    PRIMARY KEY (name, side)
);
INSERT INTO "mail" VALUES('ALONE','TCP','[{"id":1,"sender":{"name":"ASKER","home":"TCP"},"signed":"ASKER","text":"your move","sent_s":4.282704493999972,"from_air":false,"sent_utc_s":1798697772.5820763}]',4.28270449399997232831e+00);
CREATE TABLE offers (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    maker TEXT NOT NULL, maker_side TEXT NOT NULL, target TEXT, target_side TEXT,
    made_s REAL NOT NULL, parked INTEGER NOT NULL,
    contact TEXT                 -- the proof of the short message that made it
);
INSERT INTO "offers" VALUES(22,'FOXY','["FOXY",172800,600,true,[],null,false]','N0AIR','AIR',NULL,NULL,3.2632893369996054389e+00,0,NULL);
INSERT INTO "offers" VALUES(24,'FH','["FH",259200,600,true,[["fouls","auto"]],null,false]','ASKER','TCP','ASKED','TCP',3.57142999799998506205e+00,1,NULL);
CREATE TABLE puzzles (
    day INTEGER PRIMARY KEY,     -- since 1970, in UTC
    clues TEXT NOT NULL, solution TEXT NOT NULL, seed INTEGER NOT NULL, solvers INTEGER NOT NULL
);
INSERT INTO "puzzles" VALUES(20818,'[["63749","FF"],["89571","HH"],["83107","HHH"],["92846","FHH"],["13972","H"]]','61048',4045719647357198230,1);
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
','2026-12-31 06:16:09',1,0,0);
INSERT INTO "results" VALUES(11,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST11','TCP','SECOND11','TCP','[null,"Guessed","FIRST11","12345",1],[null,"Answered","SECOND11","FH",1],[null,"Guessed","SECOND11","67890",1],[null,"Answered","FIRST11","FHH",1],[null,"FoulCalled","FIRST11"],[null,"FoulDenied","SECOND11"],[null,"Ended","FIRST11","FOUL",[["FIRST11","24680"],["SECOND11","21905"]]]
','2026-12-31 06:16:09',1,0,0);
INSERT INTO "results" VALUES(17,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST17','TCP','SECOND17','TCP','[null,"Placed","FIRST17",[1,2,3,4,6,7,8,9,10,11,12]],[null,"CornerChosen","FIRST17",0],[null,"Slid","FIRST17","N",1,1,6,11],[null,"DrawOffered","SECOND17"],[null,"Ended",null,"DRAW",[]]
','2026-12-31 06:16:10',0,0,0);
INSERT INTO "results" VALUES(27,'FOXY','["FOXY",86400,600,true,[],null,false]','STAYED','TCP','LEFT','TCP','[null,"Ended","STAYED","RESIGN",[]]
','2026-12-31 06:16:12',0,0,0);
INSERT INTO "results" VALUES(28,'FOXY','["FOXY",86400,600,true,[],null,false]','LEFT','TCP','ENTERED','TCP','[null,"Ended","ENTERED","RESIGN",[]]
','2026-12-31 06:16:12',0,0,0);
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
INSERT INTO "solvers" VALUES('ASKED','TCP','[{"day":20818,"tries":1,"solved":true}]',20818,'TCP',20818,1,1,1.79869777234678459168e+09,4.04747574499970141914e+00);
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
INSERT INTO "tables" VALUES(1,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST1','TCP','SECOND1','TCP',4438504732724720529,'','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.026646943999821815,"began_s":0.026646943999821815,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.026646943999821815,"began_s":0.026646943999821815,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840002664694422847e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(2,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST2','TCP','SECOND2','TCP',3127483652843011237,'[0,"ChooseSecret","AUTO","24680",null]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.045128128999749606,"began_s":0.045128128999749606,"refundable_to_s":600,"warn_at_s":3600}}]',2.5884000451281289571e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(3,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST3','TCP','SECOND3','TCP',3027643226798426517,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FHH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[1,"OfferDraw"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.10271035100004156,"began_s":0.10271035100004156,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840010271035088221e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(4,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,true]','FIRST4','TCP','SECOND4','TCP',3045266460923887283,'[0,"ChooseSecret","DEALT","30576",null]
[1,"ChooseSecret","AUTO","21905",null]
[0,"Guess","12345"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.1582188879997375,"began_s":0.1582188879997375,"refundable_to_s":600,"warn_at_s":3600}}]',2.5884001582188881003e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(5,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST5','TCP','SECOND5','TCP',2771586696918463758,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Admit",null]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.2525019899999279,"began_s":0.2525019899999279,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2588400.25250199,1,1,0,NULL);
INSERT INTO "tables" VALUES(6,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST6','TCP','SECOND6','TCP',4601355968070587385,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","F"]
[1,"Guess","67890"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.32561797499965905,"began_s":0.32561797499965905,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.5884003256179750898e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(7,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST7','TCP','SECOND7','TCP',2854318242172808522,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.4023010239998257,"began_s":0.4023010239998257,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840040230102417986e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(8,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST8','TCP','SECOND8','TCP',3669601676623443763,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.5062911830000303,"began_s":0.5062911830000303,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.5884005062911831774e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(9,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST9','TCP','SECOND9','TCP',2772216028524160839,'[0,"ChooseSecret","SEAL",null,"25bbc2f27715c5613c5e623641841544"]
[1,"ChooseSecret","PAPER",null,null]
[1,"Resign"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.5710526849998132,"began_s":0.5710526849998132,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840057105268491442e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(12,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST12','TCP','SECOND12','TCP',1538811526662427837,'','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.378818038999725,"began_s":1.378818038999725,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840137881803885092e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(13,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST13','TCP','SECOND13','TCP',3644230494553680386,'[0,"Place",[4,13,18,19,21,22,27,28,29,32,34],true]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.4516071619996183,"began_s":1.4516071619996183,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840145160716213288e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(14,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST14','TCP','SECOND14','TCP',2973274780907788809,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.5143520869996792,"began_s":1.5143520869996792,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840151435208693148e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(15,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST15','TCP','SECOND15','TCP',4075369184484527283,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.604216169999745,"began_s":1.604216169999745,"refundable_to_s":600,"warn_at_s":3600}}]',2588401.60421617,1,1,0,NULL);
INSERT INTO "tables" VALUES(16,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST16','TCP','SECOND16','TCP',1901633590749384901,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
[1,"Swap"]
[0,"Slide","S",2]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.706655452999712,"began_s":1.706655452999712,"refundable_to_s":600,"warn_at_s":3600}}]',2.5884017066554529593e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(18,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST18','TCP','SECOND18','TCP',540524292130509399,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.226587483000003,"began_s":2.226587483000003,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.5884022265874831938e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(19,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST19','TCP','SECOND19','TCP',3054947159574204753,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","PAPER",null,null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.4040318799998204,"began_s":2.4040318799998204,"refundable_to_s":600,"warn_at_s":3600}}]',2588402.40403188,1,1,0,NULL);
INSERT INTO "tables" VALUES(20,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST20','TCP','SECOND20','TCP',1952779110751441213,'[0,"ChooseSecret","TYPED","24680",null]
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
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.63399778899975,"began_s":2.63399778899975,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840263399778911846e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(21,'FH','["FH",0,600,true,[["fouls","auto"]],1,true]','ALONE','TCP','BOT','TCP',1698980537389876478,'[0,"ChooseSecret","AUTO","24680",null]
[1,"ChooseSecret","DEALT","83947",null]
','[{"clock":{"away_s":600.0,"running":true,"left_s":2591998.935789067,"since_s":4.266795688000002,"began_s":3.2025847549998616,"refundable_to_s":600,"link_down":true}},{"clock":{"away_s":600}}]',2.59260320258475467558e+06,0,1,0,NULL);
INSERT INTO "tables" VALUES(23,'FOXY','["FOXY",0,600,true,[],2,true]','N0BOTH','AIR','BOT','TCP',919623432168221320,'','[{"clock":{"away_s":600.0,"running":true,"left_s":2591999.9109214176,"since_s":3.4230402250000225,"began_s":3.3339616429998387,"refundable_to_s":600.0,"link_down":true}},{"clock":{"away_s":600}}]',2.59260333396164281303e+06,0,1,0,NULL);
INSERT INTO "tables" VALUES(26,'FOXY','["FOXY",86400,600,true,[],null,false]','ENTERED','TCP','STAYED','TCP',861258987691116147,'','[{"clock":{"away_s":600,"running":true,"step_s":86400,"left_s":86400,"since_s":4.230691405000016,"began_s":4.230691405000016,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',82804.230691405,1,1,0,NULL);
CREATE TABLE tournament_games (game INTEGER PRIMARY KEY, tournament INTEGER NOT NULL);
INSERT INTO "tournament_games" VALUES(26,25);
INSERT INTO "tournament_games" VALUES(27,25);
INSERT INTO "tournament_games" VALUES(28,25);
CREATE TABLE tournaments (id INTEGER PRIMARY KEY, is_over INTEGER NOT NULL, fields TEXT NOT NULL);
INSERT INTO "tournaments" VALUES(25,0,'{"id":25,"terms":{"game":"FOXY","step_s":86400,"away_s":600,"maker_first":true,"own":[],"level":null,"hints":false},"organiser":{"player":{"name":"ASKED","home":"TCP"},"label":"ASKED"},"lapses_s":7204.247305642,"phase":"RUNNING","entries":[{"player":{"name":"ENTERED","home":"TCP"},"label":"ENTERED"},{"player":{"name":"STAYED","home":"TCP"},"label":"STAYED"},{"player":{"name":"LEFT","home":"TCP"},"label":"LEFT","is_in":false}],"pairings":[{"names":["ENTERED","STAYED"],"game_id":26},{"names":["STAYED","LEFT"],"points":[2,0],"forfeited":true},{"names":["LEFT","ENTERED"],"points":[0,2],"forfeited":true}]}');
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
