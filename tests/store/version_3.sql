BEGIN TRANSACTION;
CREATE TABLE accounts (
    name TEXT NOT NULL, side TEXT NOT NULL,
    used INTEGER NOT NULL, kept_s REAL NOT NULL, listed INTEGER NOT NULL, last_side TEXT,
    games TEXT NOT NULL, sitting INTEGER, last_game INTEGER, unseen TEXT NOT NULL,
    moved_on TEXT NOT NULL, plain TEXT NOT NULL, called_day INTEGER NOT NULL,
    password TEXT, heard INTEGER NOT NULL DEFAULT 0, joined_s REAL,
    PRIMARY KEY (name, side)
) WITHOUT ROWID;
INSERT INTO "accounts" VALUES('ALONE','TCP',20,3.17088063915212489663e+07,1,NULL,'[21]',21,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ASKED','TCP',23,3.17088060742212869236e+07,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ASKER','TCP',23,0.0,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ENTERED','TCP',28,0.0,1,NULL,'[26]',NULL,28,'[28]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST1','TCP',0,0.0,1,NULL,'[1]',1,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST10','TCP',10,3.17088024320499822501e+07,1,NULL,'[]',10,10,'[]','[]','[]',20818,'scrypt:16384:8:1:a803476bab8c097d31f375d9544b58bc:16d61e54d4ed14c0003c1ffad9900d0a00122326e6caacfecda66faac78bd6c4',0,NULL);
INSERT INTO "accounts" VALUES('FIRST11','TCP',11,3.17088029040510803457e+07,1,NULL,'[]',11,11,'[]','[]','[]',20818,'scrypt:16384:8:1:1edbf64aa9efbd841f97fcd2c6fc8f98:0bdfa44728d29888dd68a2a969b3dedfd6c4546e1677e9eb5eb107448d53f159',0,NULL);
INSERT INTO "accounts" VALUES('FIRST12','TCP',11,0.0,1,NULL,'[12]',12,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST13','TCP',12,0.0,1,NULL,'[13]',13,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST14','TCP',13,0.0,1,NULL,'[14]',14,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST15','TCP',14,0.0,1,NULL,'[15]',15,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST16','TCP',15,0.0,1,NULL,'[16]',16,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST17','TCP',17,0.0,1,NULL,'[]',17,17,'[]','[]','[]',20818,'scrypt:16384:8:1:fc26d37d746d5ac0639cf6ecdd1a6c64:22ce06d7386bd566ad7aa1708df80ca41b42da4e66deac756aa568c7ac63c2ea',0,NULL);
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
INSERT INTO "accounts" VALUES('N0BOTH','AIR',23,3.17088056922554709007e+07,1,NULL,'[23]',23,NULL,'[]','[]','[]',20818,NULL,1,5.69225547199994252878e+00);
INSERT INTO "accounts" VALUES('N0SOON','TCP',23,90005.771651162,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND1','TCP',0,0.0,1,NULL,'[1]',1,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND10','TCP',10,3.17088024320499822501e+07,1,NULL,'[]',10,10,'[10]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND11','TCP',11,3.17088029040510803457e+07,1,NULL,'[]',11,11,'[11]','[]','[]',20818,NULL,0,NULL);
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
INSERT INTO "codes" VALUES('N0SOON','[{"digits":"791937","until_s":3605.7716511619997,"run":1,"session":45,"joins":true}]',3.60577165116199967079e+03);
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
INSERT INTO "counters" VALUES(8.35616132499990271753e+00,28,NULL,2,1);
CREATE TABLE keys (              -- digests, in the order of their making
    name TEXT NOT NULL, side TEXT NOT NULL, place INTEGER NOT NULL, digest TEXT NOT NULL,
    PRIMARY KEY (name, side, place)
) WITHOUT ROWID;
INSERT INTO "keys" VALUES('FIRST18','TCP',0,'05a6ad0740cbde8eac5de7508d0e8a7f72ed4c51501444d0b6c9896293ada79b');
INSERT INTO "keys" VALUES('SECOND11','TCP',0,'05de8942f77522148c595d4302f3b766f3a99443eb835f87f78964b25916f61d');
INSERT INTO "keys" VALUES('FIRST6','TCP',0,'07be70981f5a3cb01fdcacbcd82e844efa538f842a779724ca901c34e4e6db06');
INSERT INTO "keys" VALUES('FIRST4','TCP',0,'123f0187a1d3137b53876973047e328094007b2e76d7c6580d665ff7c7cac712');
INSERT INTO "keys" VALUES('FIRST2','TCP',0,'164c174c5fb1b7ea4ae8937a5100e98a7c5f3f8f10d9d56d049e03715db6967f');
INSERT INTO "keys" VALUES('SECOND6','TCP',0,'1a79b12fb3ab785db9fd0bbc5231eedb7afcaeddc8e1b7ff36e7c8699e6e674a');
INSERT INTO "keys" VALUES('SECOND9','TCP',0,'1dfce5aa0fd1bf8702e82e41c2f304cff64bfeb28f98ffdf26856317479d925f');
INSERT INTO "keys" VALUES('SECOND2','TCP',0,'1f8b23a6ac22a2efe5a056b1b82bd02c762095e44b8c361f05a733b002dcc8c3');
INSERT INTO "keys" VALUES('FIRST10','TCP',0,'210a8cfa99dca0005ccb95ddd0f88c24b8e7edf382ef7a93046c1caaad64f20a');
INSERT INTO "keys" VALUES('SECOND4','TCP',0,'22540baa3152b8dc03aa32c25bc0d3c670bd7ae5eb8b5420c9ef29b9aa7dfcab');
INSERT INTO "keys" VALUES('FIRST15','TCP',0,'2ec048d95d3e138642a0bced2224b7f0171ef35206bb0c990cd4f37aff5b4951');
INSERT INTO "keys" VALUES('FIRST12','TCP',0,'4202c906d6359cc744baff8738c0f993363bb122a7a484b20bd9414b803a1c9b');
INSERT INTO "keys" VALUES('STAYED','TCP',0,'422aae2d710da70a2524287411983f6667e26a6cf771a7b3107c891ac42b38e9');
INSERT INTO "keys" VALUES('SECOND14','TCP',0,'433a7af1c828b274ed14bf8412da92a2afcc24a47ac8443f190c916ef0fd60b3');
INSERT INTO "keys" VALUES('ENTERED','TCP',0,'45e6dd4a674772e2bbcdd3439d15d977214013e25a0181e6e2efba588135c8fb');
INSERT INTO "keys" VALUES('SECOND7','TCP',0,'47827ed9373d3bbf51d56e9857f75541528545451fbaa329c8e58cb3b6ff1b4d');
INSERT INTO "keys" VALUES('SECOND12','TCP',0,'519c6debd38114266ab387d5b9c9f670c5342f5b43cae04d5158690b9678d75f');
INSERT INTO "keys" VALUES('SECOND1','TCP',0,'59eb1bb823e6742c67e85c2f3fa14d6715a5fcabda6a2a83c3638e3d4266922c');
INSERT INTO "keys" VALUES('FIRST11','TCP',0,'5c2d216b77822a9fdc173654027cd74e2193ce57a5f2cd0ead3d7d26216973b3');
INSERT INTO "keys" VALUES('FIRST19','TCP',0,'65bf2bf94cbb019368faae4277ea30dbf27151c8729fb6314b28a2257e56942d');
INSERT INTO "keys" VALUES('SECOND20','TCP',0,'72f6e61ccd22e67cc33e967288f160f969ee9a7b25145188270f8f23cc09715c');
INSERT INTO "keys" VALUES('SECOND18','TCP',0,'78553e435a51714d60c29b2eb160f1c7c98fd12b44c61817d45c978044ae8c16');
INSERT INTO "keys" VALUES('SECOND13','TCP',0,'7d2aa1ce865f2cc1f7029c456455bc941d57f7588329e292eb9bce01a7edfa32');
INSERT INTO "keys" VALUES('SECOND5','TCP',0,'83b2710f39a5b35b54561b530ca581f089eb04e5e18c85df040e592e68bafb33');
INSERT INTO "keys" VALUES('FIRST3','TCP',0,'88365e00d1a69c0df86c60b2447c401c85d9037a120928b3d18ac93e68e4811e');
INSERT INTO "keys" VALUES('SECOND10','TCP',0,'a1b0a02df13848f138131aa2ed97cbd83b9c101fab2db18845823692cdb24a9b');
INSERT INTO "keys" VALUES('SECOND8','TCP',0,'a362938c747f40a77828377973c616b70645f2912130b7554ed8ade445196944');
INSERT INTO "keys" VALUES('ASKER','TCP',0,'a39f30cab0b33ec5fe52477cc8a0e803c1f81b9caf505ca93500b690077e5cd2');
INSERT INTO "keys" VALUES('FIRST1','TCP',0,'a52c82725bdb19f58ca4bc56ef9e30c0c0851eb98c01b3a77e18e0c440651145');
INSERT INTO "keys" VALUES('SECOND19','TCP',0,'a8a218895c7f0a94be60c2c1fa31ad35d324893721a4cf6dc7c49c04179725f5');
INSERT INTO "keys" VALUES('SECOND17','TCP',0,'ab4ae7186056823ad80bc749ba87cf8c4984239866f079ad4c4dabd30bb74372');
INSERT INTO "keys" VALUES('N0BOTH','AIR',0,'bbdb4b60401f742760c2dd946c190fcdfc7e90fd7ed6ea0538d4ca65283ffcd8');
INSERT INTO "keys" VALUES('SECOND16','TCP',0,'bf626aabca4eef61c1650be4c9bac7dd9c5638d3957826c9a5ab1af577d3d075');
INSERT INTO "keys" VALUES('FIRST8','TCP',0,'c40754fd9652c42c934c2e66fc84fe379f89a6ae6d723762ba24c5c284fd5a3c');
INSERT INTO "keys" VALUES('SECOND15','TCP',0,'c828733390765410598ffd516983f08598850c6cab04891c7b6e2921db13a45c');
INSERT INTO "keys" VALUES('FIRST7','TCP',0,'cd0e907e022b28022301997ca1227169bc75d2a15e08caf2c5bf75b2d1748c7e');
INSERT INTO "keys" VALUES('FIRST20','TCP',0,'d0fe0cd3fc105478a0a62920ef12e896fd4155f8f219d3f5552325a905152fd2');
INSERT INTO "keys" VALUES('FIRST16','TCP',0,'d4d59001f2aa1037f0bb8bed12203a5bcb81e51c1deea4d4229a80bb8b5b74a1');
INSERT INTO "keys" VALUES('N0SOON','TCP',0,'d679942ebc54fcd52d61380482c7a0805c5e0503f48161493b06d792c05e58cb');
INSERT INTO "keys" VALUES('ALONE','TCP',0,'defc29ea0c5e11f1bcccc61ce6e0e1821bb4607e5f20ff76eea904898c594c2b');
INSERT INTO "keys" VALUES('FIRST9','TCP',0,'e32a42269effc0c3132a40b5ec07e64304f1515cb7712c77d5e4666e216b6157');
INSERT INTO "keys" VALUES('FIRST14','TCP',0,'e39e3962d92cc477010a29d6c07ee0ee38744d20b7d0cea2a15f510af2fb57cb');
INSERT INTO "keys" VALUES('FIRST5','TCP',0,'e3ae43a3a109aa934db8ce07ec39a2d166942f28e3167f05345db5dd35eb4551');
INSERT INTO "keys" VALUES('SECOND3','TCP',0,'e7124bb18755b0c2ed803ff91d1d432db200a8fc6579723ef5d27038159dd768');
INSERT INTO "keys" VALUES('FIRST13','TCP',0,'e846ddffa6cbeedf7d2a66318a4e9f082196ce16d5759f1283922efc379546a1');
INSERT INTO "keys" VALUES('FIRST17','TCP',0,'f4cee0619a5d0ca801309764a89db928295f4c8dbe621e9d11e405a7123059ec');
INSERT INTO "keys" VALUES('LEFT','TCP',0,'f5a00e2c789783eb16ab31f5e8e750c2d67b03509ca8f2b8195bb4bf3937f09e');
INSERT INTO "keys" VALUES('ASKED','TCP',0,'ff3ecf9f02bd04303ef40b3b9148ec2b0c79fe51820106bf89cb5fb5649c79ac');
CREATE TABLE mail (
    name TEXT NOT NULL, side TEXT NOT NULL, letters TEXT NOT NULL, newest_s REAL NOT NULL,
    PRIMARY KEY (name, side)
);
INSERT INTO "mail" VALUES('ALONE','TCP','[{"id":1,"sender":{"name":"ASKER","home":"TCP"},"signed":"ASKER","text":"your move","sent_s":6.391521248999652,"from_air":false,"sent_utc_s":1798696808.789626}]',6.3915212489996520162e+00);
CREATE TABLE offers (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    maker TEXT NOT NULL, maker_side TEXT NOT NULL, target TEXT, target_side TEXT,
    made_s REAL NOT NULL, parked INTEGER NOT NULL,
    contact TEXT                 -- the proof of the short message that made it
);
INSERT INTO "offers" VALUES(22,'FOXY','["FOXY",172800,600,true,[],null,false]','N0AIR','AIR',NULL,NULL,5.57618103300001166644e+00,0,NULL);
INSERT INTO "offers" VALUES(24,'FH','["FH",259200,600,true,[["fouls","auto"]],null,false]','ASKER','TCP','ASKED','TCP',5.83251826899959269212e+00,1,NULL);
CREATE TABLE puzzles (
    day INTEGER PRIMARY KEY,     -- since 1970, in UTC
    clues TEXT NOT NULL, solution TEXT NOT NULL, seed INTEGER NOT NULL, solvers INTEGER NOT NULL
);
INSERT INTO "puzzles" VALUES(20818,'[["80914","HHH"],["43950","HH"],["21468","FH"],["51678","FF"],["56013","H"]]','09278',1271213922072773235,1);
CREATE TABLE results (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    first TEXT NOT NULL, first_side TEXT NOT NULL, second TEXT NOT NULL, second_side TEXT NOT NULL,
    events TEXT NOT NULL,
    ended TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP    -- by the wall clock, for the sysop alone
);
INSERT INTO "results" VALUES(10,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST10','TCP','SECOND10','TCP','[null,"Guessed","FIRST10","12345",1],[null,"Answered","SECOND10","FHH",1],[null,"Guessed","SECOND10","67890",1],[null,"Answered","FIRST10","FHH",1],[null,"Guessed","FIRST10","21905",2],[null,"Answered","SECOND10","FFFFF",2],[null,"Guessed","SECOND10","13579",2],[null,"Answered","FIRST10","-",2],[null,"Ended","FIRST10","SOLVED",[["FIRST10","24680"],["SECOND10","21905"]]]
','2026-12-31 06:00:04');
INSERT INTO "results" VALUES(11,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST11','TCP','SECOND11','TCP','[null,"Guessed","FIRST11","12345",1],[null,"Answered","SECOND11","FH",1],[null,"Guessed","SECOND11","67890",1],[null,"Answered","FIRST11","FHH",1],[null,"FoulCalled","FIRST11"],[null,"FoulDenied","SECOND11"],[null,"Ended","FIRST11","FOUL",[["FIRST11","24680"],["SECOND11","21905"]]]
','2026-12-31 06:00:05');
INSERT INTO "results" VALUES(17,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST17','TCP','SECOND17','TCP','[null,"Placed","FIRST17",[1,2,3,4,6,7,8,9,10,11,12]],[null,"CornerChosen","FIRST17",0],[null,"Slid","FIRST17","N",1,1,6,11],[null,"DrawOffered","SECOND17"],[null,"Ended",null,"DRAW",[]]
','2026-12-31 06:00:06');
INSERT INTO "results" VALUES(27,'FOXY','["FOXY",86400,600,true,[],null,false]','STAYED','TCP','LEFT','TCP','[null,"Ended","STAYED","RESIGN",[]]
','2026-12-31 06:00:08');
INSERT INTO "results" VALUES(28,'FOXY','["FOXY",86400,600,true,[],null,false]','LEFT','TCP','ENTERED','TCP','[null,"Ended","ENTERED","RESIGN",[]]
','2026-12-31 06:00:08');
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
INSERT INTO "solvers" VALUES('ASKED','TCP','[{"day":20818,"tries":1,"solved":true}]',20818,'TCP',20818,1,1,1.79869680847206807132e+09,6.074221287);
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
INSERT INTO "tables" VALUES(1,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST1','TCP','SECOND1','TCP',4436682546920720410,'','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.11674816099957752,"began_s":0.11674816099957752,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.11674816099957752,"began_s":0.11674816099957752,"refundable_to_s":600,"warn_at_s":3600}}]',2.5884001167481611482e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(2,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST2','TCP','SECOND2','TCP',3934119943979037754,'[0,"ChooseSecret","AUTO","24680",null]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.21224890499979665,"began_s":0.21224890499979665,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840021224890509611e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(3,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST3','TCP','SECOND3','TCP',4018021440455634603,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FHH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[1,"OfferDraw"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.42450236799959384,"began_s":0.42450236799959384,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840042450236808508e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(4,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,true]','FIRST4','TCP','SECOND4','TCP',2453189070791760288,'[0,"ChooseSecret","DEALT","38497",null]
[1,"ChooseSecret","AUTO","21905",null]
[0,"Guess","12345"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.5649539389996789,"began_s":0.5649539389996789,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840056495393905778e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(5,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST5','TCP','SECOND5','TCP',3433187732138312744,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Admit",null]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.817222080999727,"began_s":0.817222080999727,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840081722208112478e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(6,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST6','TCP','SECOND6','TCP',2101803111945035768,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","F"]
[1,"Guess","67890"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.0404754139999568,"began_s":1.0404754139999568,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840104047541413466e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(7,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST7','TCP','SECOND7','TCP',419150026283013548,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.279434019999826,"began_s":1.279434019999826,"refundable_to_s":600,"warn_at_s":3600}}]',2588401.27943402,1,1,0,NULL);
INSERT INTO "tables" VALUES(8,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST8','TCP','SECOND8','TCP',149415734455141582,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.4035387039998568,"began_s":1.4035387039998568,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840140353870391842e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(9,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST9','TCP','SECOND9','TCP',2502769811806372378,'[0,"ChooseSecret","SEAL",null,"25bbc2f27715c5613c5e623641841544"]
[1,"ChooseSecret","PAPER",null,null]
[1,"Resign"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.8212472649997835,"began_s":1.8212472649997835,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840182124726520852e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(12,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST12','TCP','SECOND12','TCP',3420737852959529068,'','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":3.0195179529996494,"began_s":3.0195179529996494,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.588403019517953042e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(13,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST13','TCP','SECOND13','TCP',4010351797067349666,'[0,"Place",[1,10,13,18,19,20,22,25,26,27,32],true]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":3.2418010069995944,"began_s":3.2418010069995944,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840324180100718508e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(14,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST14','TCP','SECOND14','TCP',3891127823767436960,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":3.364109465999718,"began_s":3.364109465999718,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.5884033641094658523e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(15,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST15','TCP','SECOND15','TCP',1101557197250611472,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":3.4602964459995746,"began_s":3.4602964459995746,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840346029644599178e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(16,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST16','TCP','SECOND16','TCP',3966363034607340920,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
[1,"Swap"]
[0,"Slide","S",2]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":3.6061206219997075,"began_s":3.6061206219997075,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840360612062178559e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(18,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST18','TCP','SECOND18','TCP',1699735829954950854,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":4.227207077000003,"began_s":4.227207077000003,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840422720707720146e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(19,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST19','TCP','SECOND19','TCP',4462758796312262852,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","PAPER",null,null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":4.440100649999749,"began_s":4.440100649999749,"refundable_to_s":600,"warn_at_s":3600}}]',2588404.44010065,1,1,0,NULL);
INSERT INTO "tables" VALUES(20,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST20','TCP','SECOND20','TCP',3593359455742362457,'[0,"ChooseSecret","TYPED","24680",null]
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
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":4.692448160999902,"began_s":4.692448160999902,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840469244816107682e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(21,'FH','["FH",0,600,true,[["fouls","auto"]],1,true]','ALONE','TCP','BOT','TCP',2160557677887115074,'[0,"ChooseSecret","AUTO","24680",null]
[1,"ChooseSecret","DEALT","04613",null]
','[{"clock":{"away_s":600.0,"running":true,"left_s":2591999.164292085,"since_s":6.3754725509998025,"began_s":5.539764635999745,"refundable_to_s":600,"link_down":true}},{"clock":{"away_s":600}}]',2.59260553976463619611e+06,0,1,0,NULL);
INSERT INTO "tables" VALUES(23,'FOXY','["FOXY",0,600,true,[],2,true]','N0BOTH','AIR','BOT','TCP',2969665955608559523,'','[{"clock":{"away_s":600.0,"running":true,"left_s":2591999.9052504343,"since_s":5.722356626999954,"began_s":5.627607060999708,"refundable_to_s":600.0,"link_down":true}},{"clock":{"away_s":600}}]',2.5926056276070615276e+06,0,1,0,NULL);
INSERT INTO "tables" VALUES(26,'FOXY','["FOXY",86400,600,true,[],null,false]','ENTERED','TCP','STAYED','TCP',106053611646894027,'','[{"clock":{"away_s":600,"running":true,"step_s":86400,"left_s":86400,"since_s":6.321478751999621,"began_s":6.321478751999621,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',82806.321478752,1,1,0,NULL);
CREATE TABLE tournaments (id INTEGER PRIMARY KEY, is_over INTEGER NOT NULL, fields TEXT NOT NULL);
INSERT INTO "tournaments" VALUES(25,0,'{"id":25,"terms":{"game":"FOXY","step_s":86400,"away_s":600,"maker_first":true,"own":[],"level":null,"hints":false},"organiser":{"player":{"name":"ASKED","home":"TCP"},"label":"ASKED"},"lapses_s":7206.350461251999,"phase":"RUNNING","entries":[{"player":{"name":"ENTERED","home":"TCP"},"label":"ENTERED"},{"player":{"name":"STAYED","home":"TCP"},"label":"STAYED"},{"player":{"name":"LEFT","home":"TCP"},"label":"LEFT","is_in":false}],"pairings":[{"names":["ENTERED","STAYED"],"game_id":26},{"names":["STAYED","LEFT"],"points":[2,0],"forfeited":true},{"names":["LEFT","ENTERED"],"points":[0,2],"forfeited":true}]}');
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
CREATE INDEX awaited_contacts ON contacts (awaited) WHERE awaited IS NOT NULL;
CREATE INDEX solved ON solvers (solved_day, place);
COMMIT;
PRAGMA application_id = 1179605070;
PRAGMA user_version = 3;
