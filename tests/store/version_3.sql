BEGIN TRANSACTION;
CREATE TABLE accounts (
    name TEXT NOT NULL, side TEXT NOT NULL,
    used INTEGER NOT NULL, kept_s REAL NOT NULL, listed INTEGER NOT NULL, last_side TEXT,
    games TEXT NOT NULL, sitting INTEGER, last_game INTEGER, unseen TEXT NOT NULL,
    moved_on TEXT NOT NULL, plain TEXT NOT NULL, called_day INTEGER NOT NULL,
    password TEXT, heard INTEGER NOT NULL DEFAULT 0, joined_s REAL,
    PRIMARY KEY (name, side)
) WITHOUT ROWID;
INSERT INTO "accounts" VALUES('ALONE','TCP',20,3.17088036251157224187e+07,1,NULL,'[21]',21,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ASKED','TCP',23,31708803.491374,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ASKER','TCP',23,0.0,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ENTERED','TCP',28,0.0,1,NULL,'[26]',NULL,28,'[28]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST1','TCP',0,0.0,1,NULL,'[1]',1,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST10','TCP',10,3.17088013814345635464e+07,1,NULL,'[]',10,10,'[]','[]','[]',20818,'scrypt:16384:8:1:b2725deeaa5f9c217313a04cad4a3962:44ced0382ec680dac612b4a66a6fa161f7207e30bac85f23ec8e9a4a2cf763ea',0,NULL);
INSERT INTO "accounts" VALUES('FIRST11','TCP',11,31708801.7657698,1,NULL,'[]',11,11,'[]','[]','[]',20818,'scrypt:16384:8:1:3deaddd7d5268694296e51fb2f99c45f:7e06b5d6db6df9725e157111fa65eeef38de965130c14d6b982d16669b0dcdb3',0,NULL);
INSERT INTO "accounts" VALUES('FIRST12','TCP',11,0.0,1,NULL,'[12]',12,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST13','TCP',12,0.0,1,NULL,'[13]',13,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST14','TCP',13,0.0,1,NULL,'[14]',14,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST15','TCP',14,0.0,1,NULL,'[15]',15,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST16','TCP',15,0.0,1,NULL,'[16]',16,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST17','TCP',17,0.0,1,NULL,'[]',17,17,'[]','[]','[]',20818,'scrypt:16384:8:1:269c0ea35349cca21d1dc2af5773065c:76f0ae499b9654f085582534c4505efa57b2a209002e4575bbf441465aa7dd81',0,NULL);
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
INSERT INTO "accounts" VALUES('N0BOTH','AIR',23,3.17088033260182626548e+07,1,NULL,'[23]',23,NULL,'[]','[]','[]',20818,NULL,1,3.32601826199970673769e+00);
INSERT INTO "accounts" VALUES('N0SOON','TCP',23,90003.364935815,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND1','TCP',0,0.0,1,NULL,'[1]',1,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND10','TCP',10,3.17088013814345635464e+07,1,NULL,'[]',10,10,'[10]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND11','TCP',11,31708801.7657698,1,NULL,'[]',11,11,'[11]','[]','[]',20818,NULL,0,NULL);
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
INSERT INTO "codes" VALUES('N0SOON','[{"digits":"777801","until_s":3603.3649358149996,"run":1,"session":45,"joins":true}]',3.60336493581499962596e+03);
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
INSERT INTO "counters" VALUES(4.38146793999931105645e+00,28,NULL,2,1,'9C3ECF69C7205038E83FB846FB9CB8E2',0.0);
CREATE TABLE keys (              -- digests, in the order of their making
    name TEXT NOT NULL, side TEXT NOT NULL, place INTEGER NOT NULL, digest TEXT NOT NULL,
    PRIMARY KEY (name, side, place)
) WITHOUT ROWID;
INSERT INTO "keys" VALUES('SECOND6','TCP',0,'0041165341f63e09260eefb5548c93129c0ed70eb0c2af1997e2f7524ddb4ba0');
INSERT INTO "keys" VALUES('FIRST10','TCP',0,'01ff136490b16e882db5c8471d70e2607ec6076ad3bd1425daac20373fe85282');
INSERT INTO "keys" VALUES('ENTERED','TCP',0,'0b80a885d4caf18dc5b70688ffb21cebad6ef8c77a053052b6cee6d14a391b50');
INSERT INTO "keys" VALUES('SECOND8','TCP',0,'17e6406fa127db64ba711f568bd15174ee556c6ccfd443e3694a56d9ebc4908f');
INSERT INTO "keys" VALUES('FIRST20','TCP',0,'222ad2defc710173b68f5fabf62403df632e79de5b636592db5d087efd79dda7');
INSERT INTO "keys" VALUES('SECOND4','TCP',0,'2232a3857bad5cbda557cd61f6a430b4218e6f80f20003e09565aebcc782d733');
INSERT INTO "keys" VALUES('FIRST14','TCP',0,'22345d8d4ee373de9e61cc7038b17230cda400743e0df18d93550134d65311aa');
INSERT INTO "keys" VALUES('STAYED','TCP',0,'25d9434e7b88deb6687b715a04d1d7cbdbe2dcefc996b232c2bf858eb6aa6cd0');
INSERT INTO "keys" VALUES('FIRST19','TCP',0,'2714240f7f311b08b9955047d9549deeaa25709021bc5aeed3baa8dad52c46ae');
INSERT INTO "keys" VALUES('SECOND1','TCP',0,'3191cda603c2fa615dba2010f45ba254099a51182da055ded6b8eb7ff27bf4a0');
INSERT INTO "keys" VALUES('SECOND16','TCP',0,'3766f663ae34f71fb874e6a4748612276d57bc4bb34335fd2c2e7ea26d565454');
INSERT INTO "keys" VALUES('SECOND14','TCP',0,'3d5f76b2d02b9f989701ba8ea301d78376bb3081b8a46b1318b7ba911d8d5f1d');
INSERT INTO "keys" VALUES('FIRST4','TCP',0,'3d8da9f157b37efceddd730665302fa40d28785a9c6b3cca63d80d3cfd77e1d9');
INSERT INTO "keys" VALUES('N0BOTH','AIR',0,'419a1000bfe2907f4752028ad1ad899ff3b0645ada0cca41f5d863e1a0627a85');
INSERT INTO "keys" VALUES('ALONE','TCP',0,'4b7ad7c9560d0711cdbd677a0769d3c5c5fabdc8dbe1cfadf158b402a90aafe4');
INSERT INTO "keys" VALUES('ASKED','TCP',0,'4c07f6a6a5559459db2ec6f7c9a38343d95eed405030d5568c4939b44623e031');
INSERT INTO "keys" VALUES('FIRST16','TCP',0,'4f41d68c966781f2b4b709c95d734407bf0c96c8e61c819b013997da0416473f');
INSERT INTO "keys" VALUES('FIRST7','TCP',0,'4fce9ac82d0ed6509a67d4d71eac1a60bf35004912e95e9f5cd7a0a8b3023edd');
INSERT INTO "keys" VALUES('SECOND15','TCP',0,'54a9808d2f777c145489ab73776a58291302f10bc28048eee084d7f1f4a1e097');
INSERT INTO "keys" VALUES('SECOND11','TCP',0,'562bf911d26d5403b78e0c64c349c697e6bf8ec475d71a166fa8646d5fb0075f');
INSERT INTO "keys" VALUES('FIRST15','TCP',0,'56646555bfa469b93941b7a85f5aec34a36229f27ac449c6d105004c4f1acba4');
INSERT INTO "keys" VALUES('SECOND18','TCP',0,'5d249a154017556fac9345e3583ea5929b332dcb3ca657263c6e8c37f06f9ea8');
INSERT INTO "keys" VALUES('SECOND9','TCP',0,'6483d5e5f66aaf73ee08d4cf8a00196debd971aa68ba6c17b220ffa89a431307');
INSERT INTO "keys" VALUES('SECOND7','TCP',0,'64ade8a51bc8d2850e04262d868cd7c296b37f5cc5b17cabbc5072db30569072');
INSERT INTO "keys" VALUES('SECOND13','TCP',0,'6776916478bc9670f74ff76da17e3c969504e78bbd9ded384f305f73963347f1');
INSERT INTO "keys" VALUES('FIRST12','TCP',0,'72275e2e14edcbb1cd1e9dfb7b925db78c743ff87c0c58a551268e9cb8c2cdc8');
INSERT INTO "keys" VALUES('LEFT','TCP',0,'762cc91fe386a1195b973129d9357844768be0b349a4c937e7e363e93a26a0c1');
INSERT INTO "keys" VALUES('SECOND5','TCP',0,'7c435b5e774b9e240315a511ccffe5cc1d151b5eb84265cbf6eba583575e7565');
INSERT INTO "keys" VALUES('FIRST2','TCP',0,'8124ed2f3954c3c91273f9a62805831946c9daa885ab7b156b60e80ab4529173');
INSERT INTO "keys" VALUES('ASKER','TCP',0,'8396f0fc42c6bab99767015ec31bd2a0158219767b990d912729e76ef997e8a8');
INSERT INTO "keys" VALUES('SECOND20','TCP',0,'8688022ff55d3e8c274fee1928c81e449b4ab31a676c14f91504931fe79d82f0');
INSERT INTO "keys" VALUES('FIRST3','TCP',0,'86960a260cbb73c787e3071a26fdd4225615dc13ec2a875e734c2cc382862200');
INSERT INTO "keys" VALUES('N0SOON','TCP',0,'89f847b44dbcb55f77bc1dbdfbffe5fc7c76e74d33c630a3789e46c569e1500c');
INSERT INTO "keys" VALUES('SECOND17','TCP',0,'8c0adfb28dd85ea8901d6ad9513bfa8fa25e099baddff69ea253b119f2d5e172');
INSERT INTO "keys" VALUES('FIRST5','TCP',0,'986171731c1fef64fb90b236d34eac412f843f1cbfda1f1b616d46d328abc65f');
INSERT INTO "keys" VALUES('SECOND19','TCP',0,'9b791ebcd6ec08bd662eaa9da437dcbcd4eb62650123a8b56ca20c885499db32');
INSERT INTO "keys" VALUES('FIRST9','TCP',0,'a2fd899ae29cf951e82a5c7f85fbdb93e4f0a969f9b1bfc5f8c1ba7bd87a5cd2');
INSERT INTO "keys" VALUES('FIRST6','TCP',0,'b262a5d87e8d4e2f9fb3cef6ad03823c58f7a54a82a5deee2f08d4d59dc81165');
INSERT INTO "keys" VALUES('SECOND12','TCP',0,'b275161370cdf2317b859fe32fc3901da64f47b274960f89a5d5828b4b8500b8');
INSERT INTO "keys" VALUES('FIRST18','TCP',0,'bed450ade0c4245cfcbb4cf90ba52b5219008f1dbbac213c9608f88724a1a786');
INSERT INTO "keys" VALUES('FIRST8','TCP',0,'c5f2f0f792fc9a33475f9f0ee113ffe799ff27e4aeefb89bb19fbfd29f152ccd');
INSERT INTO "keys" VALUES('FIRST1','TCP',0,'cc6e3a1d28a13515ea5ad0560340a5eff1c1cca56b2dff78ff30005bfd4e3afc');
INSERT INTO "keys" VALUES('SECOND2','TCP',0,'d4e538e1a15d8c81eb9e248bb445a816be2e2373e35d452856f7058f82a20418');
INSERT INTO "keys" VALUES('SECOND3','TCP',0,'dc8491c87b4a814f7fca3fa5900ef50c57d0d2b5b71773b855ea67b9e2113096');
INSERT INTO "keys" VALUES('FIRST17','TCP',0,'e4ff038397196147d595a0283f5b8da27cdae33c48eefea824aff9a56928a1f6');
INSERT INTO "keys" VALUES('FIRST13','TCP',0,'e8e71e4e39bab77c7c88f59ccd24a7ee9a84ec31fb2bddb09ad171878080212e');
INSERT INTO "keys" VALUES('FIRST11','TCP',0,'ee87706a0ca58541105f309abb9c37a2d1cdb708fbb3320b2802b7869476f275');
INSERT INTO "keys" VALUES('SECOND10','TCP',0,'ee94c49878c3f03e5142286c2fe0a49f27be0ae6a61d8c59bfdf246419ba4577');
CREATE TABLE mail (
    name TEXT NOT NULL, side TEXT NOT NULL, letters TEXT NOT NULL, newest_s REAL NOT NULL,
    PRIMARY KEY (name, side)
);
INSERT INTO "mail" VALUES('ALONE','TCP','[{"id":1,"sender":{"name":"ASKER","home":"TCP"},"signed":"ASKER","text":"your move","sent_s":3.625115720999929,"from_air":false,"sent_utc_s":1798698362.0776837}]',3.62511572099992918083e+00);
CREATE TABLE offers (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    maker TEXT NOT NULL, maker_side TEXT NOT NULL, target TEXT, target_side TEXT,
    made_s REAL NOT NULL, parked INTEGER NOT NULL,
    contact TEXT                 -- the proof of the short message that made it
);
INSERT INTO "offers" VALUES(22,'FOXY','["FOXY",172800,600,true,[],null,false]','N0AIR','AIR',NULL,NULL,3.27365758199994161259e+00,0,NULL);
INSERT INTO "offers" VALUES(24,'FH','["FH",259200,600,true,[["fouls","auto"]],null,false]','ASKER','TCP','ASKED','TCP',3.38956135199987329542e+00,1,NULL);
CREATE TABLE puzzles (
    day INTEGER PRIMARY KEY,     -- since 1970, in UTC
    clues TEXT NOT NULL, solution TEXT NOT NULL, seed INTEGER NOT NULL, solvers INTEGER NOT NULL
);
INSERT INTO "puzzles" VALUES(20818,'[["30974","H"],["53079","FH"],["76091","HH"],["23690","FFH"],["37964","FH"]]','23165',8870780784740242341,1);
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
','2026-12-31 06:25:59',1,0,0);
INSERT INTO "results" VALUES(11,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST11','TCP','SECOND11','TCP','[null,"Guessed","FIRST11","12345",1],[null,"Answered","SECOND11","FH",1],[null,"Guessed","SECOND11","67890",1],[null,"Answered","FIRST11","FHH",1],[null,"FoulCalled","FIRST11"],[null,"FoulDenied","SECOND11"],[null,"Ended","FIRST11","FOUL",[["FIRST11","24680"],["SECOND11","21905"]]]
','2026-12-31 06:26:00',1,0,0);
INSERT INTO "results" VALUES(17,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST17','TCP','SECOND17','TCP','[null,"Placed","FIRST17",[1,2,3,4,6,7,8,9,10,11,12]],[null,"CornerChosen","FIRST17",0],[null,"Slid","FIRST17","N",1,1,6,11],[null,"DrawOffered","SECOND17"],[null,"Ended",null,"DRAW",[]]
','2026-12-31 06:26:00',0,0,0);
INSERT INTO "results" VALUES(27,'FOXY','["FOXY",86400,600,true,[],null,false]','STAYED','TCP','LEFT','TCP','[null,"Ended","STAYED","RESIGN",[]]
','2026-12-31 06:26:02',0,0,0);
INSERT INTO "results" VALUES(28,'FOXY','["FOXY",86400,600,true,[],null,false]','LEFT','TCP','ENTERED','TCP','[null,"Ended","ENTERED","RESIGN",[]]
','2026-12-31 06:26:02',0,0,0);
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
INSERT INTO "solvers" VALUES('ASKED','TCP','[{"day":20818,"tries":1,"solved":true}]',20818,'TCP',20818,1,1,1.79869836194382214543e+09,3.49137400099971273448e+00);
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
INSERT INTO "tables" VALUES(1,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST1','TCP','SECOND1','TCP',885354637362631676,'','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.06509579900011886,"began_s":0.06509579900011886,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.06509579900011886,"began_s":0.06509579900011886,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840006509579904372e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(2,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST2','TCP','SECOND2','TCP',807771504695268148,'[0,"ChooseSecret","AUTO","24680",null]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.1393508289993406,"began_s":0.1393508289993406,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840013935082918035e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(3,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST3','TCP','SECOND3','TCP',2486740351231434585,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FHH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[1,"OfferDraw"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.2875493639994602,"began_s":0.2875493639994602,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840028754936391495e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(4,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,true]','FIRST4','TCP','SECOND4','TCP',2143972387831833477,'[0,"ChooseSecret","DEALT","34791",null]
[1,"ChooseSecret","AUTO","21905",null]
[0,"Guess","12345"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.4098304109993478,"began_s":0.4098304109993478,"refundable_to_s":600,"warn_at_s":3600}}]',2.5884004098304109647e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(5,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST5','TCP','SECOND5','TCP',1871756036935701456,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Admit",null]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.5824567119998392,"began_s":0.5824567119998392,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840058245671214543e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(6,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST6','TCP','SECOND6','TCP',30692406582897422,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","F"]
[1,"Guess","67890"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.6531786219993592,"began_s":0.6531786219993592,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840065317862201479e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(7,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST7','TCP','SECOND7','TCP',813975995551256937,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.7809303289996024,"began_s":0.7809303289996024,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840078093032911429e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(8,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST8','TCP','SECOND8','TCP',2400364579391175988,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.9088953749997017,"began_s":0.9088953749997017,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840090889537520696e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(9,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST9','TCP','SECOND9','TCP',430575730984241470,'[0,"ChooseSecret","SEAL",null,"25bbc2f27715c5613c5e623641841544"]
[1,"ChooseSecret","PAPER",null,null]
[1,"Resign"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.9974445249999917,"began_s":0.9974445249999917,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840099744452489544e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(12,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST12','TCP','SECOND12','TCP',2059520563088988945,'','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.8546482129995638,"began_s":1.8546482129995638,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840185464821290217e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(13,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST13','TCP','SECOND13','TCP',910332541068057921,'[0,"Place",[3,6,8,9,13,15,24,26,27,29,32],true]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.941200270999616,"began_s":1.941200270999616,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840194120027078318e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(14,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST14','TCP','SECOND14','TCP',2423625010067669069,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.030482423999274,"began_s":2.030482423999274,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840203048242395748e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(15,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST15','TCP','SECOND15','TCP',4176517271023280154,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.1300335859996267,"began_s":2.1300335859996267,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840213003358617419e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(16,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST16','TCP','SECOND16','TCP',3102648157879572643,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
[1,"Swap"]
[0,"Slide","S",2]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.241429890999825,"began_s":2.241429890999825,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840224142989097167e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(18,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST18','TCP','SECOND18','TCP',355205875183649066,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.6364401450000514,"began_s":2.6364401450000514,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.5884026364401448517e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(19,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST19','TCP','SECOND19','TCP',3414801584581424236,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","PAPER",null,null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.777564626999265,"began_s":2.777564626999265,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840277756462711837e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(20,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST20','TCP','SECOND20','TCP',428001543289187678,'[0,"ChooseSecret","TYPED","24680",null]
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
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.925298410999858,"began_s":2.925298410999858,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840292529841093337e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(21,'FH','["FH",0,600,true,[["fouls","auto"]],1,true]','ALONE','TCP','BOT','TCP',3631480217075187123,'[0,"ChooseSecret","AUTO","24680",null]
[1,"ChooseSecret","DEALT","98126",null]
','[{"clock":{"away_s":600.0,"running":true,"left_s":2591999.63862377,"since_s":3.614442062999842,"began_s":3.2530658329997095,"refundable_to_s":600,"link_down":true}},{"clock":{"away_s":600}}]',2.59260325306583289052e+06,0,1,0,NULL);
INSERT INTO "tables" VALUES(23,'FOXY','["FOXY",0,600,true,[],2,true]','N0BOTH','AIR','BOT','TCP',220031239334033569,'','[{"clock":{"away_s":600.0,"running":true,"left_s":2591999.952815448,"since_s":3.3425708839995423,"began_s":3.2953863319999073,"refundable_to_s":600.0,"link_down":true}},{"clock":{"away_s":600}}]',2.59260329538633208716e+06,0,1,0,NULL);
INSERT INTO "tables" VALUES(26,'FOXY','["FOXY",86400,600,true,[],null,false]','ENTERED','TCP','STAYED','TCP',1868881727048508355,'','[{"clock":{"away_s":600,"running":true,"step_s":86400,"left_s":86400,"since_s":3.5918334349998986,"began_s":3.5918334349998986,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',82803.591833435,1,1,0,NULL);
CREATE TABLE tournament_games (game INTEGER PRIMARY KEY, tournament INTEGER NOT NULL);
INSERT INTO "tournament_games" VALUES(26,25);
INSERT INTO "tournament_games" VALUES(27,25);
INSERT INTO "tournament_games" VALUES(28,25);
CREATE TABLE tournaments (id INTEGER PRIMARY KEY, is_over INTEGER NOT NULL, fields TEXT NOT NULL);
INSERT INTO "tournaments" VALUES(25,0,'{"id":25,"terms":{"game":"FOXY","step_s":86400,"away_s":600,"maker_first":true,"own":[],"level":null,"hints":false},"organiser":{"player":{"name":"ASKED","home":"TCP"},"label":"ASKED"},"lapses_s":7203.604102832,"phase":"RUNNING","entries":[{"player":{"name":"ENTERED","home":"TCP"},"label":"ENTERED"},{"player":{"name":"STAYED","home":"TCP"},"label":"STAYED"},{"player":{"name":"LEFT","home":"TCP"},"label":"LEFT","is_in":false}],"pairings":[{"names":["ENTERED","STAYED"],"game_id":26},{"names":["STAYED","LEFT"],"points":[2,0],"forfeited":true},{"names":["LEFT","ENTERED"],"points":[0,2],"forfeited":true}]}');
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
