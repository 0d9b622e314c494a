BEGIN TRANSACTION;
CREATE TABLE accounts (
    name TEXT NOT NULL, side TEXT NOT NULL,
    used INTEGER NOT NULL, kept_s REAL NOT NULL, listed INTEGER NOT NULL, last_side TEXT,
    games TEXT NOT NULL, sitting INTEGER, last_game INTEGER, unseen TEXT NOT NULL,
    moved_on TEXT NOT NULL, plain TEXT NOT NULL, called_day INTEGER NOT NULL,
    password TEXT, heard INTEGER NOT NULL DEFAULT 0, joined_s REAL,
    PRIMARY KEY (name, side)
) WITHOUT ROWID;
INSERT INTO "accounts" VALUES('ALONE','TCP',20,3.17088025257716737688e+07,1,NULL,'[21]',21,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ASKED','TCP',23,3.17088024474355280389e+07,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ASKER','TCP',23,0.0,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ENTERED','TCP',28,0.0,1,NULL,'[26]',NULL,28,'[28]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST1','TCP',0,0.0,1,NULL,'[1]',1,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST10','TCP',10,3.17088007090588249272e+07,1,NULL,'[]',10,10,'[]','[]','[]',20818,'scrypt:16384:8:1:0d4d162b8bcf9b2b5c37c89efa9545d2:8c533ecf52127c37b47923afc875398d9df566f2e57fc6f552fcc8cdf079eecf',0,NULL);
INSERT INTO "accounts" VALUES('FIRST11','TCP',11,3.17088009715269580489e+07,1,NULL,'[]',11,11,'[]','[]','[]',20818,'scrypt:16384:8:1:efdf4c413de2e1d603919f4f85a1fbbd:33bd56084da2ea72b02517003c687e9147ad331f83e27f53d592700e331be4ce',0,NULL);
INSERT INTO "accounts" VALUES('FIRST12','TCP',11,0.0,1,NULL,'[12]',12,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST13','TCP',12,0.0,1,NULL,'[13]',13,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST14','TCP',13,0.0,1,NULL,'[14]',14,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST15','TCP',14,0.0,1,NULL,'[15]',15,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST16','TCP',15,0.0,1,NULL,'[16]',16,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST17','TCP',17,0.0,1,NULL,'[]',17,17,'[]','[]','[]',20818,'scrypt:16384:8:1:c90d2e36f4be5f0f55da49207c30119e:053601bd9a9fb859d275a007529e9f65f1477dbca14e0d851ed69465ec6d0b45',0,NULL);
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
INSERT INTO "accounts" VALUES('N0BOTH','AIR',23,3.17088022384041324261e+07,1,NULL,'[23]',23,NULL,'[]','[]','[]',20818,NULL,1,2.23840413099969737231e+00);
INSERT INTO "accounts" VALUES('N0SOON','TCP',23,90002.2567752,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND1','TCP',0,0.0,1,NULL,'[1]',1,NULL,'[]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND10','TCP',10,3.17088007090588249272e+07,1,NULL,'[]',10,10,'[10]','[]','[]',20818,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND11','TCP',11,3.17088009715269580489e+07,1,NULL,'[]',11,11,'[11]','[]','[]',20818,NULL,0,NULL);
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
INSERT INTO "codes" VALUES('N0SOON','[{"digits":"022975","until_s":3602.2567751999995,"run":1,"session":45,"joins":true}]',3.60225677519999953803e+03);
CREATE TABLE contacts (          -- senders of short messages
    name TEXT NOT NULL, side TEXT NOT NULL, proof TEXT NOT NULL, contact TEXT NOT NULL,
    awaited TEXT,                -- its address, while news waits for it to be heard
    PRIMARY KEY (name, side, proof)
);
CREATE TABLE counters (
    uptime_s REAL NOT NULL,      -- how long the games' clocks have run, over all starts
    last_id INTEGER NOT NULL,
    ballast BLOB                 -- written and removed, to see whether the disk has room
, sysop_edits INTEGER NOT NULL DEFAULT 0, last_letter INTEGER NOT NULL DEFAULT 0, identity TEXT);
INSERT INTO "counters" VALUES(3.25439804799953,28,NULL,2,1,'9FF1AB40E52365030212D565BDBAEE85');
CREATE TABLE keys (              -- digests, in the order of their making
    name TEXT NOT NULL, side TEXT NOT NULL, place INTEGER NOT NULL, digest TEXT NOT NULL,
    PRIMARY KEY (name, side, place)
) WITHOUT ROWID;
INSERT INTO "keys" VALUES('FIRST17','TCP',0,'02ac7001aaef773ad8fc2a9229b2b165d15ce06129bf969f9372d1db47d0e804');
INSERT INTO "keys" VALUES('FIRST14','TCP',0,'02beebc57be6e95aabe95266b6109e59e298f87cda6364a7c56581ce6bbeccc4');
INSERT INTO "keys" VALUES('SECOND18','TCP',0,'050abffdf2b247378c0a9f79eda12a3d7d7741fce3ab69aa683e5bf958bfb74f');
INSERT INTO "keys" VALUES('FIRST15','TCP',0,'0e5b781ffff36bede75e6a7c39a11b5df1d9de7558afac361a0c12e9db695ed8');
INSERT INTO "keys" VALUES('STAYED','TCP',0,'0eb2aa83bd69fe5345649495ed2b0f02afcc873d5832a72589b57d4889d899b1');
INSERT INTO "keys" VALUES('N0SOON','TCP',0,'1ad340bc17d6bbdf0407bb7446df506779b717d107eb07e030ab8b4ecbdb7f07');
INSERT INTO "keys" VALUES('SECOND5','TCP',0,'1ddec86b66acd1d87e0d84a3f2b076e7176f7b23d9ed27f7950247ef18e43a19');
INSERT INTO "keys" VALUES('FIRST20','TCP',0,'20a98f0d4423b59e9dd61e060f8ef60849ace4952775d326822f2f6081bada84');
INSERT INTO "keys" VALUES('SECOND4','TCP',0,'23677474bc71413e4a9eb891416db292817a0404cb295055d0a4812209ebdfd3');
INSERT INTO "keys" VALUES('SECOND14','TCP',0,'2650d9f30aff7d4cf150d196862ee6b182acbeadc1976f6f4c0a4966bb748a22');
INSERT INTO "keys" VALUES('N0BOTH','AIR',0,'2a401275fcd6285a9fc6b2ff35c4ed4effbd6f374f73c2999ee117ab2e1bd90a');
INSERT INTO "keys" VALUES('ASKED','TCP',0,'3c14a6675c1bd9df4433d5b91814e27974c51f3272e46908eff99b88f42d7c53');
INSERT INTO "keys" VALUES('FIRST19','TCP',0,'47d4fc50a124e0c15d8f9618ad80bbd510f57022d18ed4e06ce38be6d372e41d');
INSERT INTO "keys" VALUES('SECOND8','TCP',0,'4a54f08ee8684cda82c75cd6e1e6f54648d34cbc16bd856fb1fa8aed024bf38d');
INSERT INTO "keys" VALUES('SECOND12','TCP',0,'51d402587aa8e142e1c244e19280c806b334b91c7be1e308d9e54d4fe0ad3aba');
INSERT INTO "keys" VALUES('SECOND1','TCP',0,'540f375e328cb37fb477ceb993385497bd0b08712ca739a5811dad55da71b633');
INSERT INTO "keys" VALUES('FIRST5','TCP',0,'5a795eaa8c2d616252385e5ca6f635bea54c1e2f1d8af72a358c7835055bc106');
INSERT INTO "keys" VALUES('SECOND11','TCP',0,'5bfbf0f47234a5d9378697175a0cfcd871d042e58c688daced29d24e26179d5e');
INSERT INTO "keys" VALUES('FIRST4','TCP',0,'6361934ede046cfb77a2ed96dc82dd2f9823f467b86fa7728e2b4cc173574143');
INSERT INTO "keys" VALUES('ASKER','TCP',0,'667662a21cea40a3246aeb7425e9d87bce640b90fff0c21b41a1acbe077f85de');
INSERT INTO "keys" VALUES('FIRST10','TCP',0,'6c0c0eca7e04c3a03276e1d61fbc61320d8fc6acb8c15fd044a2732be79b3fae');
INSERT INTO "keys" VALUES('SECOND9','TCP',0,'6d8b212cff8eaa139299af12ecbcf267751a4231917692e71339fb9b1a9a1ff9');
INSERT INTO "keys" VALUES('FIRST18','TCP',0,'6ff85991ab79da3de4a96c31ad0b052e9b5a889a5888463d7658f2e16b5233cd');
INSERT INTO "keys" VALUES('ENTERED','TCP',0,'722e49d5af58a3299ea2842b6f8ae7ce60b6400393a6cdef4d7524c742271171');
INSERT INTO "keys" VALUES('FIRST2','TCP',0,'80f72debb8d3f26dde8f558247083135f5cc7d06037e76a5dc891880e0c3ce0d');
INSERT INTO "keys" VALUES('FIRST3','TCP',0,'81a78ad5e223e2a13d6e9f6d7a72ef7f1c32ac418d99d11114efc8e0c0eb7796');
INSERT INTO "keys" VALUES('ALONE','TCP',0,'93e948584cb825cd6ce95955c783a637af491cb80a5a0a1f7c70f072c7effeb9');
INSERT INTO "keys" VALUES('SECOND3','TCP',0,'a4044397927eada758425a01c6fcfbefee56887ab6336893daf398cf49ad8112');
INSERT INTO "keys" VALUES('SECOND17','TCP',0,'a6dec198f2e3e057732d14e788cc238d68ca294a5794a4ecbd8b4e57a2840629');
INSERT INTO "keys" VALUES('SECOND19','TCP',0,'a925b5a6bf77e7d8787a09f73f38a99afb2c097ff2c61cb28050612728538500');
INSERT INTO "keys" VALUES('FIRST7','TCP',0,'b4ba17acc3b9ef30f43505f2aa8017ec662d51fc9d5bf3383ab1794ffa91c488');
INSERT INTO "keys" VALUES('FIRST12','TCP',0,'bccdcce5722ca86a5aca011d0db8a07e53182db951b6d29e3eabf1bbcf6434c3');
INSERT INTO "keys" VALUES('SECOND20','TCP',0,'bf632c9650b00b3b708ab5842f59583ad30e25d66cbf8ebebfe8ec4b8ef0e601');
INSERT INTO "keys" VALUES('SECOND7','TCP',0,'c1604c8e43e32061f914005d864ea34e9a0c4edb0ca8bd0deec3304a455eb461');
INSERT INTO "keys" VALUES('SECOND10','TCP',0,'c24de9370769a0b5f8a75bcdc2e0fabab2494b68f885ebe0b60623776a724ee6');
INSERT INTO "keys" VALUES('FIRST6','TCP',0,'d047506f71b8774ca3a00654d32cb4ee8c9ac51c9ce7165a49aa7927031a8f6e');
INSERT INTO "keys" VALUES('LEFT','TCP',0,'d3e1912b93d7e2e7e4f1e747ca7243532bb5a9ea19a4c1facdf3b4b2b1bf931c');
INSERT INTO "keys" VALUES('SECOND13','TCP',0,'d4f083f7c625d7c9cdcad62986cdfdc893f2d1c42e45079b23432332a8669d18');
INSERT INTO "keys" VALUES('SECOND6','TCP',0,'dbe9558dec7cbcb161665e4bd08551644130e0ba98c97a7349a7544d6878c376');
INSERT INTO "keys" VALUES('SECOND2','TCP',0,'dfb0cbfb5d003d2b2a762cabfb30fbcd7a6b814b7c81a59ad786d28ae6196a1a');
INSERT INTO "keys" VALUES('FIRST13','TCP',0,'e02625d3da5cef81156e6c3fc89eab2657a1d2ba48f50464bb2c279298146b4c');
INSERT INTO "keys" VALUES('FIRST8','TCP',0,'e2059a5670a5573a29c60656c52ab8d3322706b2dbbe04d4aa51fb83160d8058');
INSERT INTO "keys" VALUES('FIRST16','TCP',0,'e23c08de28a89d14ff8116070d3145d0c8ce8ff2bd7b10c7ca494f96fb2455d5');
INSERT INTO "keys" VALUES('FIRST11','TCP',0,'ea1efc7cc76d51539eff898a71cee90fc5cf15fdf38da33425d4eded53718109');
INSERT INTO "keys" VALUES('SECOND16','TCP',0,'efd76d142c31bdf659a575c61571d1a7118b73524e0fb713af4b39584ecb1b54');
INSERT INTO "keys" VALUES('SECOND15','TCP',0,'f08662e347f69e84575d93c2317a6ac79ab78b7bcf6fadca33df4d1783c0f65f');
INSERT INTO "keys" VALUES('FIRST9','TCP',0,'f08fd2a8e1008748982abc3a6be2a5d48a7eed0b0109c9079154c7d4c53f50b8');
INSERT INTO "keys" VALUES('FIRST1','TCP',0,'fcc2c9872863a3119811b92e5924d50b96a45d27693df36dc889a06f4840fe4e');
CREATE TABLE mail (
    name TEXT NOT NULL, side TEXT NOT NULL, letters TEXT NOT NULL, newest_s REAL NOT NULL,
    PRIMARY KEY (name, side)
);
INSERT INTO "mail" VALUES('ALONE','TCP','[{"id":1,"sender":{"name":"ASKER","home":"TCP"},"signed":"ASKER","text":"your move","sent_s":2.5257716739997704,"from_air":false,"sent_utc_s":1798698232.3215415}]',2.52577167399977042805e+00);
CREATE TABLE offers (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    maker TEXT NOT NULL, maker_side TEXT NOT NULL, target TEXT, target_side TEXT,
    made_s REAL NOT NULL, parked INTEGER NOT NULL,
    contact TEXT                 -- the proof of the short message that made it
);
INSERT INTO "offers" VALUES(22,'FOXY','["FOXY",172800,600,true,[],null,false]','N0AIR','AIR',NULL,NULL,2.21022504699976707343e+00,0,NULL);
INSERT INTO "offers" VALUES(24,'FH','["FH",259200,600,true,[["fouls","auto"]],null,false]','ASKER','TCP','ASKED','TCP',2.28506384999946,1,NULL);
CREATE TABLE puzzles (
    day INTEGER PRIMARY KEY,     -- since 1970, in UTC
    clues TEXT NOT NULL, solution TEXT NOT NULL, seed INTEGER NOT NULL, solvers INTEGER NOT NULL
);
INSERT INTO "puzzles" VALUES(20818,'[["53068","HHH"],["52713","HHH"],["29674","HHH"],["39240","FFH"],["15890","HH"]]','36259',3869335519621869101,1);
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
','2026-12-31 06:23:50',1,0,0);
INSERT INTO "results" VALUES(11,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST11','TCP','SECOND11','TCP','[null,"Guessed","FIRST11","12345",1],[null,"Answered","SECOND11","FH",1],[null,"Guessed","SECOND11","67890",1],[null,"Answered","FIRST11","FHH",1],[null,"FoulCalled","FIRST11"],[null,"FoulDenied","SECOND11"],[null,"Ended","FIRST11","FOUL",[["FIRST11","24680"],["SECOND11","21905"]]]
','2026-12-31 06:23:50',1,0,0);
INSERT INTO "results" VALUES(17,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST17','TCP','SECOND17','TCP','[null,"Placed","FIRST17",[1,2,3,4,6,7,8,9,10,11,12]],[null,"CornerChosen","FIRST17",0],[null,"Slid","FIRST17","N",1,1,6,11],[null,"DrawOffered","SECOND17"],[null,"Ended",null,"DRAW",[]]
','2026-12-31 06:23:51',0,0,0);
INSERT INTO "results" VALUES(27,'FOXY','["FOXY",86400,600,true,[],null,false]','STAYED','TCP','LEFT','TCP','[null,"Ended","STAYED","RESIGN",[]]
','2026-12-31 06:23:52',0,0,0);
INSERT INTO "results" VALUES(28,'FOXY','["FOXY",86400,600,true,[],null,false]','LEFT','TCP','ENTERED','TCP','[null,"Ended","ENTERED","RESIGN",[]]
','2026-12-31 06:23:52',0,0,0);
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
INSERT INTO "solvers" VALUES('ASKED','TCP','[{"day":20818,"tries":1,"solved":true}]',20818,'TCP',20818,1,1,1.79869823224319171908e+09,2.44743552899944916134e+00);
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
INSERT INTO "tables" VALUES(1,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST1','TCP','SECOND1','TCP',751367027368001917,'','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.02665575999981229,"began_s":0.02665575999981229,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.02665575999981229,"began_s":0.02665575999981229,"refundable_to_s":600,"warn_at_s":3600}}]',2588400.02665576,1,1,0,NULL);
INSERT INTO "tables" VALUES(2,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST2','TCP','SECOND2','TCP',170562947298553464,'[0,"ChooseSecret","AUTO","24680",null]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.054129061999447003,"began_s":0.054129061999447003,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840005412906222037e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(3,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST3','TCP','SECOND3','TCP',3336204506156466066,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FHH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[1,"OfferDraw"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.1263193830000091,"began_s":0.1263193830000091,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840012631938280545e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(4,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,true]','FIRST4','TCP','SECOND4','TCP',1572270915061935876,'[0,"ChooseSecret","DEALT","69375",null]
[1,"ChooseSecret","AUTO","21905",null]
[0,"Guess","12345"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.1718371719998686,"began_s":0.1718371719998686,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840017183717200537e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(5,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST5','TCP','SECOND5','TCP',2908605474144713694,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Admit",null]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.23485690199959208,"began_s":0.23485690199959208,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840023485690215606e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(6,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST6','TCP','SECOND6','TCP',3125972458660340029,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","F"]
[1,"Guess","67890"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.28347138199933397,"began_s":0.28347138199933397,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840028347138222304e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(7,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST7','TCP','SECOND7','TCP',3285495642626414821,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.32879483699980483,"began_s":0.32879483699980483,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840032879483699789e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(8,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST8','TCP','SECOND8','TCP',106569587097224115,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.40822442099943146,"began_s":0.40822442099943146,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840040822442108759e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(9,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST9','TCP','SECOND9','TCP',1057651017154060853,'[0,"ChooseSecret","SEAL",null,"25bbc2f27715c5613c5e623641841544"]
[1,"ChooseSecret","PAPER",null,null]
[1,"Resign"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.4409266699994987,"began_s":0.4409266699994987,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2588400.44092667,1,1,0,NULL);
INSERT INTO "tables" VALUES(12,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST12','TCP','SECOND12','TCP',2436160389056119244,'','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.9998694269997941,"began_s":0.9998694269997941,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.5884009998694271781e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(13,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST13','TCP','SECOND13','TCP',819043029061814207,'[0,"Place",[4,7,10,11,13,14,15,18,21,26,33],true]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.024467972999446,"began_s":1.024467972999446,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840102446797303849e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(14,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST14','TCP','SECOND14','TCP',427877999720688321,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.0652952539994658,"began_s":1.0652952539994658,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840106529525388039e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(15,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST15','TCP','SECOND15','TCP',239130941529970758,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.1300321109993092,"began_s":1.1300321109993092,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840113003211095936e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(16,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST16','TCP','SECOND16','TCP',3913002979435403401,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
[1,"Swap"]
[0,"Slide","S",2]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.2048850799992579,"began_s":1.2048850799992579,"refundable_to_s":600,"warn_at_s":3600}}]',2588401.20488508,1,1,0,NULL);
INSERT INTO "tables" VALUES(18,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST18','TCP','SECOND18','TCP',4463342905727291814,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.5916314420001072,"began_s":1.5916314420001072,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840159163144184267e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(19,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST19','TCP','SECOND19','TCP',2552208785948132556,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","PAPER",null,null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.7557120519995806,"began_s":1.7557120519995806,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840175571205187584e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(20,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST20','TCP','SECOND20','TCP',2829217584412546976,'[0,"ChooseSecret","TYPED","24680",null]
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
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.904496143999495,"began_s":1.904496143999495,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840190449614403764e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(21,'FH','["FH",0,600,true,[["fouls","auto"]],1,true]','ALONE','TCP','BOT','TCP',1691715275463295293,'[0,"ChooseSecret","AUTO","24680",null]
[1,"ChooseSecret","DEALT","18326",null]
','[{"clock":{"away_s":600.0,"running":true,"left_s":2591999.673505412,"since_s":2.520491330999903,"began_s":2.1939967429998433,"refundable_to_s":600,"link_down":true}},{"clock":{"away_s":600}}]',2.59260219399674283341e+06,0,1,0,NULL);
INSERT INTO "tables" VALUES(23,'FOXY','["FOXY",0,600,true,[],2,true]','N0BOTH','AIR','BOT','TCP',678510265558790314,'','[{"clock":{"away_s":600.0,"running":true,"left_s":2591999.9792420594,"since_s":2.246485842999391,"began_s":2.225727901999562,"refundable_to_s":600.0,"link_down":true}},{"clock":{"away_s":600}}]',2.59260222572790225976e+06,0,1,0,NULL);
INSERT INTO "tables" VALUES(26,'FOXY','["FOXY",86400,600,true,[],null,false]','ENTERED','TCP','STAYED','TCP',3444031373446086335,'','[{"clock":{"away_s":600,"running":true,"step_s":86400,"left_s":86400,"since_s":2.5059034099995188,"began_s":2.5059034099995188,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',82802.50590341,1,1,0,NULL);
CREATE TABLE tournament_games (game INTEGER PRIMARY KEY, tournament INTEGER NOT NULL);
INSERT INTO "tournament_games" VALUES(26,25);
INSERT INTO "tournament_games" VALUES(27,25);
INSERT INTO "tournament_games" VALUES(28,25);
CREATE TABLE tournaments (id INTEGER PRIMARY KEY, is_over INTEGER NOT NULL, fields TEXT NOT NULL);
INSERT INTO "tournaments" VALUES(25,0,'{"id":25,"terms":{"game":"FOXY","step_s":86400,"away_s":600,"maker_first":true,"own":[],"level":null,"hints":false},"organiser":{"player":{"name":"ASKED","home":"TCP"},"label":"ASKED"},"lapses_s":7202.514295122,"phase":"RUNNING","entries":[{"player":{"name":"ENTERED","home":"TCP"},"label":"ENTERED"},{"player":{"name":"STAYED","home":"TCP"},"label":"STAYED"},{"player":{"name":"LEFT","home":"TCP"},"label":"LEFT","is_in":false}],"pairings":[{"names":["ENTERED","STAYED"],"game_id":26},{"names":["STAYED","LEFT"],"points":[2,0],"forfeited":true},{"names":["LEFT","ENTERED"],"points":[0,2],"forfeited":true}]}');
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
