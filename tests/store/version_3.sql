BEGIN TRANSACTION;
CREATE TABLE accounts (
    name TEXT NOT NULL, side TEXT NOT NULL,
    used INTEGER NOT NULL, kept_s REAL NOT NULL, listed INTEGER NOT NULL, last_side TEXT,
    games TEXT NOT NULL, sitting INTEGER, last_game INTEGER, unseen TEXT NOT NULL,
    moved_on TEXT NOT NULL, plain TEXT NOT NULL, called_day INTEGER NOT NULL,
    former_game INTEGER NOT NULL, former_letter INTEGER NOT NULL,
    password TEXT, heard INTEGER NOT NULL DEFAULT 0, joined_s REAL,
    PRIMARY KEY (name, side)
) WITHOUT ROWID;
INSERT INTO "accounts" VALUES('ALONE','TCP',20,3.17088049984270222477e+07,1,NULL,'[21]',21,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ASKED','TCP',24,3.17088048336678706112e+07,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ASKER','TCP',24,0.0,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('ENTERED','TCP',29,0.0,1,NULL,'[27]',NULL,29,'[29]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST1','TCP',0,0.0,1,NULL,'[1]',1,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST10','TCP',10,3.1708801645738102495e+07,1,NULL,'[]',10,10,'[]','[]','[]',20818,0,0,'scrypt:16384:8:1:f8866dfa9f3799966f98ae6550e1a71e:5c40ff722af148d930803d2bda900e9fbe8e79dd4248de27cc7fc75134998783',0,NULL);
INSERT INTO "accounts" VALUES('FIRST11','TCP',11,3.17088021235107555976e+07,1,NULL,'[]',11,11,'[]','[]','[]',20818,0,0,'scrypt:16384:8:1:02ca1d18dd481fd0c8676ac1e04a6d00:9896e9bab4f0cf7d0f1342da963960ebc53923d369457729b5e5bcd44960ecd3',0,NULL);
INSERT INTO "accounts" VALUES('FIRST12','TCP',11,0.0,1,NULL,'[12]',12,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST13','TCP',12,0.0,1,NULL,'[13]',13,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST14','TCP',13,0.0,1,NULL,'[14]',14,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST15','TCP',14,0.0,1,NULL,'[15]',15,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST16','TCP',15,0.0,1,NULL,'[16]',16,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST17','TCP',17,0.0,1,NULL,'[]',17,17,'[]','[]','[]',20818,0,0,'scrypt:16384:8:1:613ee1e2a13f945bc8f8d1d3b053d270:aeaee9de7a2cb5c1fe0789f99e901fda47ae2419ae288673559dc263a6669206',0,NULL);
INSERT INTO "accounts" VALUES('FIRST18','TCP',17,0.0,1,NULL,'[18]',18,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST19','TCP',18,0.0,1,NULL,'[19]',19,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST2','TCP',1,0.0,1,NULL,'[2]',2,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST20','TCP',19,0.0,1,NULL,'[20]',20,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST3','TCP',2,0.0,1,NULL,'[3]',3,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST4','TCP',3,0.0,1,NULL,'[4]',4,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST5','TCP',4,0.0,1,NULL,'[5]',5,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST6','TCP',5,0.0,1,NULL,'[6]',6,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST7','TCP',6,0.0,1,NULL,'[7]',7,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST8','TCP',7,0.0,1,NULL,'[8]',8,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('FIRST9','TCP',8,0.0,1,NULL,'[9]',9,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('LEFT','TCP',29,0.0,1,NULL,'[]',NULL,29,'[28,29]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('MESHED','TCP',23,0.0,1,NULL,'[24]',24,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('N0AIR','AIR',21,0.0,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,0,0,NULL,1,NULL);
INSERT INTO "accounts" VALUES('N0BOTH','AIR',23,3.17088041629332080474e+07,1,'TCP','[23]',23,NULL,'[]','[]','[]',20818,0,0,NULL,1,4.16293320800014);
INSERT INTO "accounts" VALUES('N0SOON','TCP',24,90004.510171961,1,NULL,'[]',NULL,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND1','TCP',0,0.0,1,NULL,'[1]',1,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND10','TCP',10,3.1708801645738102495e+07,1,NULL,'[]',10,10,'[10]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND11','TCP',11,3.17088021235107555976e+07,1,NULL,'[]',11,11,'[11]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND12','TCP',11,0.0,1,NULL,'[12]',12,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND13','TCP',12,0.0,1,NULL,'[13]',13,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND14','TCP',13,0.0,1,NULL,'[14]',14,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND15','TCP',14,0.0,1,NULL,'[15]',15,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND16','TCP',15,0.0,1,NULL,'[16]',16,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND17','TCP',17,0.0,1,NULL,'[]',17,17,'[17]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND18','TCP',17,0.0,1,NULL,'[18]',18,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND19','TCP',18,0.0,1,NULL,'[19]',19,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND2','TCP',1,0.0,1,NULL,'[2]',2,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND20','TCP',19,0.0,1,NULL,'[20]',20,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND3','TCP',2,0.0,1,NULL,'[3]',3,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND4','TCP',3,0.0,1,NULL,'[4]',4,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND5','TCP',4,0.0,1,NULL,'[5]',5,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND6','TCP',5,0.0,1,NULL,'[6]',6,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND7','TCP',6,0.0,1,NULL,'[7]',7,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND8','TCP',7,0.0,1,NULL,'[8]',8,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('SECOND9','TCP',8,0.0,1,NULL,'[9]',9,NULL,'[]','[]','[]',20818,0,0,NULL,0,NULL);
INSERT INTO "accounts" VALUES('STAYED','TCP',28,0.0,1,NULL,'[27]',NULL,28,'[28]','[]','[]',20818,0,0,NULL,0,NULL);
CREATE TABLE bans (ban TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "bans" VALUES('203.0.113.0/24');
INSERT INTO "bans" VALUES('SPAMMER');
CREATE TABLE codes (name TEXT PRIMARY KEY, codes TEXT NOT NULL, until_s REAL NOT NULL);
INSERT INTO "codes" VALUES('N0SOON','[{"digits":"744572","until_s":3604.510171961,"run":1,"session":48,"joins":true}]',3604.510171961);
CREATE TABLE contacts (          -- senders of short messages
    name TEXT NOT NULL, side TEXT NOT NULL, proof TEXT NOT NULL, contact TEXT NOT NULL,
    awaited TEXT,                -- its address, while news waits for it to be heard
    PRIMARY KEY (name, side, proof)
);
INSERT INTO "contacts" VALUES('N0BOTH','AIR','mesh','{"address":"a6dc70a494618b0f7cfce5baba90b02b3ec0b08c0ea6f6708683a0fe5930dd6c","via":"MeshCore","run":1,"wrote_s":4.311635946999559,"handled":[{"digest":"9c4c030a51aa","until_s":2592004.311635947},{"digest":"d33e8fee7871","until_s":604.3116359469996,"is_query":true}]}',NULL);
INSERT INTO "contacts" VALUES('MESHED','TCP','mesh','{"address":"e54245cf7ba20aec943af907aa55b5a891db6a7d1a9f7daf80d55a69715f9a43","via":"MeshCore","run":1,"wrote_s":4.407733940000071,"handled":[{"digest":"afd5e54798a6","until_s":2592004.40773394},{"digest":"5f4bb5d713a5","until_s":604.4077339400001,"is_query":true}],"sitting":24}',NULL);
CREATE TABLE counters (
    uptime_s REAL NOT NULL,      -- how long the games' clocks have run, over all starts
    last_id INTEGER NOT NULL,
    ballast BLOB                 -- written and removed, to see whether the disk has room
, sysop_edits INTEGER NOT NULL DEFAULT 0, last_letter INTEGER NOT NULL DEFAULT 0, identity TEXT, carried_s REAL NOT NULL DEFAULT 0);
INSERT INTO "counters" VALUES(6.37701583199941524071e+00,29,NULL,2,1,'54A302AD6F9A5EB81D13FF2D7EB35695',0.0);
CREATE TABLE keys (              -- digests, in the order of their making
    name TEXT NOT NULL, side TEXT NOT NULL, place INTEGER NOT NULL, digest TEXT NOT NULL,
    PRIMARY KEY (name, side, place)
) WITHOUT ROWID;
INSERT INTO "keys" VALUES('FIRST19','TCP',0,'0413efee92c2223b8353cec3d07260a76c6458504b19dd3940b0d114be9e45ae');
INSERT INTO "keys" VALUES('N0SOON','TCP',0,'06e7c3c3a562b65d7c85171be6ede1c16d8e3e73d94af82d7afa6519afa1f35a');
INSERT INTO "keys" VALUES('FIRST18','TCP',0,'13e0486a6c01dcc04efddc854ad3f289104614ae0c86b573ba7fa16c5dd8cbe9');
INSERT INTO "keys" VALUES('SECOND18','TCP',0,'18c9baeb9f9007986e42021b8b7efacefb80d9d658525f37be6537495232314b');
INSERT INTO "keys" VALUES('SECOND19','TCP',0,'1b01ff2a2e4607256426bc13c056acfa18667515816fd16d594405de30423857');
INSERT INTO "keys" VALUES('ENTERED','TCP',0,'1dafc784ff7306d2ea913eb14b5386a6f3b2eead5dde660038ffeaaa03731740');
INSERT INTO "keys" VALUES('FIRST20','TCP',0,'1f6b406140c4fe76a8b234d822ad1ba3eedc578e73c32b3e1ae0b17cdcfc7091');
INSERT INTO "keys" VALUES('FIRST5','TCP',0,'22107880bed65061b27292b5cd5429e2aa5021a4cc9eb2fa0cef77b1fafbacbe');
INSERT INTO "keys" VALUES('FIRST4','TCP',0,'29493927a66e14f5dc283ffc92469cef5a0d53e239da89974213e56b0959baac');
INSERT INTO "keys" VALUES('FIRST15','TCP',0,'2d0b78c715d8311ca95e16b3fcb3ebbbf51efc998eaead55bdb5b4ecc61b37ce');
INSERT INTO "keys" VALUES('SECOND20','TCP',0,'3498e4f9631ec6210e9025d99cd3a032413a10482d557be6dec34c959aff2155');
INSERT INTO "keys" VALUES('SECOND9','TCP',0,'373822ad9ded3ae1ee5e6f26e841a666cb0a31f3923b590078e1ef872244646e');
INSERT INTO "keys" VALUES('SECOND15','TCP',0,'3876b2754128d64a387a31fcc18d3424373f302dfd2380d492b13f953c856bdb');
INSERT INTO "keys" VALUES('ASKED','TCP',0,'3bcfe6a6d7e2a7da9d0649302fdb03bce462963241666ea3b675c76e145612df');
INSERT INTO "keys" VALUES('SECOND16','TCP',0,'3db6da439f7d6b3b69f65f4bb93832aef11217f5ea5a8c147739d2e312efde09');
INSERT INTO "keys" VALUES('SECOND4','TCP',0,'4a77f2c435aaf322a899d883a068e7a3ebf0f58b3fed00232065f874c7eae0a1');
INSERT INTO "keys" VALUES('FIRST13','TCP',0,'531d25e2b710f7f1a4714c18defe6a12fdb9629a590d4cc670e6eb4716bdd61e');
INSERT INTO "keys" VALUES('SECOND6','TCP',0,'578de6b5828abd1a5ba492fdaae49f1ccd45df6b6bfed61c1b938391ddc48494');
INSERT INTO "keys" VALUES('FIRST6','TCP',0,'684b5307daf46c8698bee3ef7f32222905b462c29c76b919f473f5251235f427');
INSERT INTO "keys" VALUES('FIRST3','TCP',0,'73c22e9fd4c556ba8d20ce368eddaff30891a79232c573f11633f450928043e1');
INSERT INTO "keys" VALUES('FIRST10','TCP',0,'8194938e91f8e01b0123d445f7fdb8f30251f5a754f84818a672d6477f0e8aae');
INSERT INTO "keys" VALUES('SECOND10','TCP',0,'81c052a99e67048380e7accc224296bdab2fc8c0363d0a991d29eb020eec10e7');
INSERT INTO "keys" VALUES('FIRST17','TCP',0,'8cc38abe14713959894251e393edbbc77e4ef7c0e2960f36f6ad6b46b01b231c');
INSERT INTO "keys" VALUES('FIRST12','TCP',0,'943c0dcf7173a5475ab4a2abcca1da4405613806709ff2da837fe981e0ed125a');
INSERT INTO "keys" VALUES('FIRST16','TCP',0,'9eb6343d22fc144e274fc4916b949a7890860f768995df4268f8ee2ad6f65864');
INSERT INTO "keys" VALUES('ALONE','TCP',0,'a4f20e35a2fe9f669c53347b2d9fb4eae435aa4c27852c02638a8b685dd2135e');
INSERT INTO "keys" VALUES('SECOND17','TCP',0,'a665ee92257bd211dfceef6e0bbcaba964e6e616ebd7c4989518c44b9eeebd45');
INSERT INTO "keys" VALUES('FIRST8','TCP',0,'aa0129c4c775e328577fb9aa0da87f208344409e29af8d566cce6d39ebef0a34');
INSERT INTO "keys" VALUES('SECOND14','TCP',0,'adcdda5da5439aaeb8e5b96c41feb7a4227bfef5129c837353b910e36c0a2bf1');
INSERT INTO "keys" VALUES('FIRST9','TCP',0,'b9fd3e2aece7bf4e1d4cc34fcd9de1e9a2ba0ada69e4c0604102fcbca314491e');
INSERT INTO "keys" VALUES('FIRST2','TCP',0,'bcbc85ab5cb1ab61235056cfb140c65d16c65bcc8169054513f7e5e76ae00bce');
INSERT INTO "keys" VALUES('SECOND13','TCP',0,'cdfc1061334f2b0f73bf9698c94a921ef6acd1b9fc6b98541a45be2cfba8057b');
INSERT INTO "keys" VALUES('SECOND3','TCP',0,'d33dd3dcea0c0e0b3ccdae741e3f0282bce479e1e958b4808f573bfce536c890');
INSERT INTO "keys" VALUES('FIRST7','TCP',0,'d5a79941a7780588e06c7859619c12c17ca2df9b8fd59ed2f912661c8664b4b7');
INSERT INTO "keys" VALUES('FIRST1','TCP',0,'d74721c46afd28ae27b95d7ae326dfc6062c13c97aea41d81d785e11fac45b63');
INSERT INTO "keys" VALUES('LEFT','TCP',0,'d7640778d39a5b6d1be18ed6fe83fcd5291afc8bfb84deb8448ab42577ccb53d');
INSERT INTO "keys" VALUES('FIRST14','TCP',0,'dd396ae51a83f8fb85cd80f186dc5ef4d235699c60ac12a138871fc78df7faf5');
INSERT INTO "keys" VALUES('SECOND2','TCP',0,'e1110210a8f199ea329b7e192a82e8dfdb1fc2446821ec16f487640ebbcb0ab7');
INSERT INTO "keys" VALUES('SECOND1','TCP',0,'e401a11f846d7094087f3268592e1a4c1453f5c6337b52e6058e6d4316383fc8');
INSERT INTO "keys" VALUES('SECOND8','TCP',0,'e4ca5d60d0d6376b540c8e72fbb8855b8136c8eba4a8c0f6b8e839c8529237eb');
INSERT INTO "keys" VALUES('SECOND7','TCP',0,'e7e32ae176bd4caf43140f39eec17cf0d7ddc961833f0de09d62b40b86806717');
INSERT INTO "keys" VALUES('SECOND11','TCP',0,'e928d7c852251a529be963fd896de1daa279c746a27c278a0b5164f88cd67845');
INSERT INTO "keys" VALUES('SECOND5','TCP',0,'ee92390d6b99ebd8cacf046d1df00674d334579288a5b4dca56387656e285188');
INSERT INTO "keys" VALUES('STAYED','TCP',0,'ef454b1fc49793f5371ed4201170d728f1efb83508b5f51d395dba148699482d');
INSERT INTO "keys" VALUES('SECOND12','TCP',0,'f15a9798125de75d6f2d1b2d27de1e7717bdf9f2d3d3d9562055eb05976d632d');
INSERT INTO "keys" VALUES('ASKER','TCP',0,'f4ecac6cfd74d4cdaac53cafc872f08ed6eca8fe52d1a0bfecfee6ea6868bcc3');
INSERT INTO "keys" VALUES('N0BOTH','AIR',0,'fa835205254ecf2452a57297332cc7f19174310ffd4579b3c78a2f9bd2296ca9');
INSERT INTO "keys" VALUES('FIRST11','TCP',0,'fb5578e2ac9aaae2a7065fa0b1c3005bb9ed9298753647958fbfc1ab6c880495');
CREATE TABLE mail (
    name TEXT NOT NULL, side TEXT NOT NULL, letters TEXT NOT NULL, newest_s REAL NOT NULL,
    PRIMARY KEY (name, side)
);
INSERT INTO "mail" VALUES('ALONE','TCP','[{"id":1,"sender":{"name":"ASKER","home":"TCP"},"signed":"ASKER","text":"your move","sent_s":4.9984270220002145,"from_air":false,"sent_utc_s":1798699463.9341626}]',4.99842702200021449243e+00);
CREATE TABLE nodes (             -- the public keys of mesh nodes, in the order of their coming
    key TEXT NOT NULL UNIQUE, name TEXT NOT NULL, side TEXT NOT NULL, joined INTEGER NOT NULL
);
INSERT INTO "nodes" VALUES('a6dc70a494618b0f7cfce5baba90b02b3ec0b08c0ea6f6708683a0fe5930dd6c','N0BOTH','AIR',1);
INSERT INTO "nodes" VALUES('e54245cf7ba20aec943af907aa55b5a891db6a7d1a9f7daf80d55a69715f9a43','MESHED','TCP',0);
CREATE TABLE offers (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    maker TEXT NOT NULL, maker_side TEXT NOT NULL, target TEXT, target_side TEXT,
    made_s REAL NOT NULL, parked INTEGER NOT NULL,
    contact TEXT,                -- the proof of the short message that made it
    has_grace INTEGER NOT NULL   -- it was made on a page
);
INSERT INTO "offers" VALUES(22,'FOXY','["FOXY",172800,600,true,[],null,false]','N0AIR','AIR',NULL,NULL,4.08097504699981072917e+00,0,NULL,0);
INSERT INTO "offers" VALUES(25,'FH','["FH",259200,600,true,[["fouls","auto"]],null,false]','ASKER','TCP','ASKED','TCP',4.59004965399981301743e+00,1,NULL,0);
CREATE TABLE puzzles (
    day INTEGER PRIMARY KEY,     -- since 1970, in UTC
    clues TEXT NOT NULL, solution TEXT NOT NULL, seed INTEGER NOT NULL, solvers INTEGER NOT NULL
);
INSERT INTO "puzzles" VALUES(20818,'[["31650","FFH"],["70381","FH"],["93480","F"],["62398","HHH"],["49365","HHH"]]','73652',4115434733506406586,1);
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
','2026-12-31 06:44:20',1,0,0);
INSERT INTO "results" VALUES(11,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST11','TCP','SECOND11','TCP','[null,"Guessed","FIRST11","12345",1],[null,"Answered","SECOND11","FH",1],[null,"Guessed","SECOND11","67890",1],[null,"Answered","FIRST11","FHH",1],[null,"FoulCalled","FIRST11"],[null,"FoulDenied","SECOND11"],[null,"Ended","FIRST11","FOUL",[["FIRST11","24680"],["SECOND11","21905"]]]
','2026-12-31 06:44:21',1,0,0);
INSERT INTO "results" VALUES(17,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST17','TCP','SECOND17','TCP','[null,"Placed","FIRST17",[1,2,3,4,6,7,8,9,10,11,12]],[null,"CornerChosen","FIRST17",0],[null,"Slid","FIRST17","N",1,1,6,11],[null,"DrawOffered","SECOND17"],[null,"Ended",null,"DRAW",[]]
','2026-12-31 06:44:22',0,0,0);
INSERT INTO "results" VALUES(28,'FOXY','["FOXY",86400,600,true,[],null,false]','STAYED','TCP','LEFT','TCP','[null,"Ended","STAYED","RESIGN",[]]
','2026-12-31 06:44:23',0,0,0);
INSERT INTO "results" VALUES(29,'FOXY','["FOXY",86400,600,true,[],null,false]','LEFT','TCP','ENTERED','TCP','[null,"Ended","ENTERED","RESIGN",[]]
','2026-12-31 06:44:23',0,0,0);
CREATE TABLE revoked (           -- names that the sysop has reset, until the daemon has noticed
    name TEXT PRIMARY KEY
, radio INTEGER NOT NULL DEFAULT 0, only_nodes INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
CREATE TABLE runs (run INTEGER PRIMARY KEY, started_s REAL NOT NULL);
INSERT INTO "runs" VALUES(1,0.0);
CREATE TABLE sides (side TEXT PRIMARY KEY, names INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "sides" VALUES('AIR',2);
INSERT INTO "sides" VALUES('TCP',48);
CREATE TABLE solvers (
    name TEXT NOT NULL, side TEXT NOT NULL,
    attempts TEXT NOT NULL, shown_day INTEGER, shown_as TEXT,
    solved_day INTEGER, place INTEGER NOT NULL, streak INTEGER NOT NULL,
    solved_utc_s REAL NOT NULL, solved_uptime_s REAL NOT NULL,
    PRIMARY KEY (name, side)
) WITHOUT ROWID;
INSERT INTO "solvers" VALUES('ASKED','TCP','[{"day":20818,"tries":1,"solved":true}]',20818,'ASKED TCP',20818,1,1,1.79869946376928687096e+09,4.83366787100021610967e+00);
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
INSERT INTO "tables" VALUES(1,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST1','TCP','SECOND1','TCP',1271851791026339547,'','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.06216016899998067,"began_s":0.06216016899998067,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.06216016899998067,"began_s":0.06216016899998067,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840006216016877446e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(2,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST2','TCP','SECOND2','TCP',4054843755500783486,'[0,"ChooseSecret","AUTO","24680",null]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.09379781299958267,"began_s":0.09379781299958267,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840009379781316959e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(3,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST3','TCP','SECOND3','TCP',293111473157608568,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FHH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[1,"OfferDraw"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.141946590999396,"began_s":0.141946590999396,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840014194659097119e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(4,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,true]','FIRST4','TCP','SECOND4','TCP',470229746613770331,'[0,"ChooseSecret","DEALT","04623",null]
[1,"ChooseSecret","AUTO","21905",null]
[0,"Guess","12345"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.24281495099967287,"began_s":0.24281495099967287,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840024281495111068e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(5,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST5','TCP','SECOND5','TCP',3958841603905736191,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Admit",null]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.378076778999457,"began_s":0.378076778999457,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840037807677919036e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(6,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST6','TCP','SECOND6','TCP',1250202400661046229,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","F"]
[1,"Guess","67890"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.4664347500001895,"began_s":0.4664347500001895,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2588400.46643475,1,1,0,NULL);
INSERT INTO "tables" VALUES(7,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST7','TCP','SECOND7','TCP',500828477865178189,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.5916186160002326,"began_s":0.5916186160002326,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840059161861613394e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(8,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST8','TCP','SECOND8','TCP',810071586970964333,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":0.9880283120000968,"began_s":0.9880283120000968,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840098802831210201e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(9,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST9','TCP','SECOND9','TCP',1115218309564545847,'[0,"ChooseSecret","SEAL",null,"25bbc2f27715c5613c5e623641841544"]
[1,"ChooseSecret","PAPER",null,null]
[1,"Resign"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":1.0960491529995124,"began_s":1.0960491529995124,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840109604915278034e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(12,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST12','TCP','SECOND12','TCP',627130722223874629,'','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.193101504999504,"began_s":2.193101504999504,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840219310150481757e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(13,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST13','TCP','SECOND13','TCP',2633652504420652113,'[0,"Place",[1,7,10,12,15,16,18,19,24,27,32],true]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.2787324279997847,"began_s":2.2787324279997847,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840227873242786156e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(14,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST14','TCP','SECOND14','TCP',3285447911199457029,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.385222199999589,"began_s":2.385222199999589,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2588402.3852222,1,1,0,NULL);
INSERT INTO "tables" VALUES(15,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST15','TCP','SECOND15','TCP',3548799696364209608,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.5143519279999964,"began_s":2.5143519279999964,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840251435192814088e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(16,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST16','TCP','SECOND16','TCP',532820971408095154,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
[1,"Swap"]
[0,"Slide","S",2]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":2.671147529999871,"began_s":2.671147529999871,"refundable_to_s":600,"warn_at_s":3600}}]',2588402.67114753,1,1,0,NULL);
INSERT INTO "tables" VALUES(18,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST18','TCP','SECOND18','TCP',57972323548816681,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":3.214061756999399,"began_s":3.214061756999399,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840321406175708396e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(19,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST19','TCP','SECOND19','TCP',932176058076082006,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","PAPER",null,null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[{"clock":{"away_s":600}},{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":3.410173838999981,"began_s":3.410173838999981,"refundable_to_s":600,"warn_at_s":3600}}]',2.58840341017383895817e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(20,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST20','TCP','SECOND20','TCP',3238257055097190264,'[0,"ChooseSecret","TYPED","24680",null]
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
','[{"clock":{"away_s":600,"running":true,"step_s":2592000,"left_s":2592000,"since_s":3.6410843579997163,"began_s":3.6410843579997163,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',2.58840364108435809606e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(21,'FH','["FH",0,600,true,[["fouls","auto"]],1,true]','ALONE','TCP','BOT','TCP',1569036843310238676,'[0,"ChooseSecret","AUTO","24680",null]
[1,"ChooseSecret","DEALT","31945",null]
','[{"clock":{"away_s":600.0,"running":true,"left_s":2591999.060969165,"since_s":4.976830570999482,"began_s":4.0377997360001245,"refundable_to_s":600,"link_down":true}},{"clock":{"away_s":600}}]',2.59260403779973601931e+06,0,1,0,NULL);
INSERT INTO "tables" VALUES(23,'FOXY','["FOXY",0,600,true,[],2,true]','N0BOTH','AIR','BOT','TCP',1203959609336022409,'','[{"clock":{"away_s":599.9848712960002,"running":true,"left_s":2591999.916327877,"since_s":4.216149720999965,"began_s":4.117348893999406,"refundable_to_s":599.9848712960002}},{"clock":{"away_s":600}}]',2.59200413247759779917e+06,0,1,0,NULL);
INSERT INTO "tables" VALUES(24,'FH','["FH",0,600,true,[["fouls","auto"]],2,true]','MESHED','TCP','BOT','TCP',1868850930580572757,'[1,"ChooseSecret","DEALT","07186",null]
','[{"clock":{"away_s":600.0,"running":true,"left_s":2592000.0,"since_s":4.407733940000071,"began_s":4.407733940000071,"refundable_to_s":600,"link_down":true},"contact":"mesh"},{"clock":{"away_s":600}}]',2592604.40773394,0,1,0,NULL);
INSERT INTO "tables" VALUES(27,'FOXY','["FOXY",86400,600,true,[],null,false]','ENTERED','TCP','STAYED','TCP',357534170402441164,'','[{"clock":{"away_s":600,"running":true,"step_s":86400,"left_s":86400,"since_s":4.94096780000018,"began_s":4.94096780000018,"refundable_to_s":600,"warn_at_s":3600}},{"clock":{"away_s":600}}]',82804.9409678,1,1,0,NULL);
CREATE TABLE tournament_games (game INTEGER PRIMARY KEY, tournament INTEGER NOT NULL);
INSERT INTO "tournament_games" VALUES(27,26);
INSERT INTO "tournament_games" VALUES(28,26);
INSERT INTO "tournament_games" VALUES(29,26);
CREATE TABLE tournaments (id INTEGER PRIMARY KEY, is_over INTEGER NOT NULL, fields TEXT NOT NULL);
INSERT INTO "tournaments" VALUES(26,0,'{"id":26,"terms":{"game":"FOXY","step_s":86400,"away_s":600,"maker_first":true,"own":[],"level":null,"hints":false},"organiser":{"player":{"name":"ASKED","home":"TCP"},"label":"ASKED"},"lapses_s":7204.969753311,"phase":"RUNNING","entries":[{"player":{"name":"ENTERED","home":"TCP"},"label":"ENTERED"},{"player":{"name":"STAYED","home":"TCP"},"label":"STAYED"},{"player":{"name":"LEFT","home":"TCP"},"label":"LEFT","is_in":false}],"pairings":[{"names":["ENTERED","STAYED"],"game_id":27},{"names":["STAYED","LEFT"],"points":[2,0],"forfeited":true},{"names":["LEFT","ENTERED"],"points":[0,2],"forfeited":true}]}');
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
CREATE INDEX node_owners ON nodes (name, side);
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
