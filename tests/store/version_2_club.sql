BEGIN TRANSACTION;
CREATE TABLE accounts (
    name TEXT NOT NULL, side TEXT NOT NULL,
    key TEXT, password TEXT,     -- digests
    used INTEGER NOT NULL, games TEXT NOT NULL, sitting INTEGER, last_game INTEGER,
    unseen TEXT NOT NULL, told_of_ladder INTEGER NOT NULL,
    PRIMARY KEY (name, side)
) WITHOUT ROWID;
INSERT INTO "accounts" VALUES('ALONE','TCP','8b4a4fe76ab3e9fa4191ec42e9985b205ec0809d4e7e67f6f4808d989dbe991e',NULL,20,'[21]',21,NULL,'[]',0);
INSERT INTO "accounts" VALUES('ASKED','TCP','5b169ccedfd855b34d1335805611d1e32c3ee712e38b964e242ed3f7cb2b0033',NULL,22,'[]',NULL,NULL,'[]',0);
INSERT INTO "accounts" VALUES('ASKER','TCP','3cecf65e4f68b4c04792a585633497a863295f9e62b8f6227c17f280ed52fd72',NULL,22,'[]',NULL,NULL,'[]',0);
INSERT INTO "accounts" VALUES('ENTERED','TCP','525bb6c0147eea33163c171559885f2860dadb57449d3139a698079e8ebb1d2e',NULL,27,'[25]',NULL,27,'[27]',0);
INSERT INTO "accounts" VALUES('FIRST1','TCP','0400a11a87d0e37a6e0562ee7389aefdf006e195ac38724d1f4d9bafbedf5302',NULL,0,'[1]',1,NULL,'[]',0);
INSERT INTO "accounts" VALUES('FIRST10','TCP','2041eca033e295ac32c1c0e2b03643bcf56ca7c8a8b4c930a62319df34233366','scrypt:16384:8:1:bd42014ff935ca6cfdae2168e2d8285b:8fb84e5b2a7aeadf2849adb2df7d829d1bb6ca3b212e2125d4dba50a88b8329d',10,'[]',10,10,'[]',0);
INSERT INTO "accounts" VALUES('FIRST11','TCP','49b738796b355fd8924e071b8313d0f4073fbfa6c862e930f933b9965baa3188','scrypt:16384:8:1:2ab8d56a90386b77b4907ce18ede882b:f24a40b23e6e64604bfdfe0d7364bd9a5a8e6b703844dcce76594ea407c394d9',11,'[]',11,11,'[]',0);
INSERT INTO "accounts" VALUES('FIRST12','TCP','47ae2ddd53066d60bf7a6dd237407fb511ae0f199f2063fa9603972888f06696',NULL,11,'[12]',12,NULL,'[]',0);
INSERT INTO "accounts" VALUES('FIRST13','TCP','65d833fa9db887f04e833cc1c6c1235f188e7257d858c89117e9640e2df9f799',NULL,12,'[13]',13,NULL,'[]',0);
INSERT INTO "accounts" VALUES('FIRST14','TCP','fc379ac3a43be7ef410fdadd77533e8b64ffab84f43d5a4cf9458ed5d199df59',NULL,13,'[14]',14,NULL,'[]',0);
INSERT INTO "accounts" VALUES('FIRST15','TCP','8aeffa1d47ef9ae4993ff68e044848a7eb438a6f4eebde196b9b8d176e7e79a0',NULL,14,'[15]',15,NULL,'[]',0);
INSERT INTO "accounts" VALUES('FIRST16','TCP','d60ae2cb8af03d776cf115b8f88f68eb9178ee07a69c0b02610e8980245439c3',NULL,15,'[16]',16,NULL,'[]',0);
INSERT INTO "accounts" VALUES('FIRST17','TCP','c93c6bc3fc27271e2e364410f3285003acf6e04f8a5198f589e7c16ed005b1e9','scrypt:16384:8:1:85c5bac150ed03fbe2b9daf72cd52ffa:3b56c0fbd9c019d01e40bf951d4416b2917f1ba1b963ecc77b0a5a5fc6ae5cce',17,'[]',17,17,'[]',0);
INSERT INTO "accounts" VALUES('FIRST18','TCP','3e05028f07d183f4a41e5cd971248766c6363f35f26dbaf505a0ba3d2b65565b',NULL,17,'[18]',18,NULL,'[]',0);
INSERT INTO "accounts" VALUES('FIRST19','TCP','86f1f41186d2a27b94832c2159bf0056eb438e7977424f9b2d29b50e69866919',NULL,18,'[19]',19,NULL,'[]',0);
INSERT INTO "accounts" VALUES('FIRST2','TCP','d2176de61e3a12cbab74dc66a6936ec56c97b234747d4969c755533f1247fc67',NULL,1,'[2]',2,NULL,'[]',0);
INSERT INTO "accounts" VALUES('FIRST20','TCP','80718fb7e61810f5421e1225f9e814fe7a13b171867e90d359e9b2e89a31ad47',NULL,19,'[20]',20,NULL,'[]',0);
INSERT INTO "accounts" VALUES('FIRST3','TCP','4e6e6175c38a525f402fa33e99b89f95a1c87d92c6947ee5a3fcf648e4bfbc6b',NULL,2,'[3]',3,NULL,'[]',0);
INSERT INTO "accounts" VALUES('FIRST4','TCP','5f303e1ca1b1461bb7eb8b4acec03293153df888341deabf7b2b3e7abb684124',NULL,3,'[4]',4,NULL,'[]',0);
INSERT INTO "accounts" VALUES('FIRST5','TCP','e3279f5a6a483d1dafcbcef643198254b817dc5c61329a631915acec0ce439a8',NULL,4,'[5]',5,NULL,'[]',0);
INSERT INTO "accounts" VALUES('FIRST6','TCP','87f81c2e50c3b6f71ac64bc7c0219b4e8f272ee81463f2f5601170fd6dae82db',NULL,5,'[6]',6,NULL,'[]',0);
INSERT INTO "accounts" VALUES('FIRST7','TCP','9df1ee7926209af62f813b654c8c51d08cb50e007051ddab33d4675228ab8da7',NULL,6,'[7]',7,NULL,'[]',0);
INSERT INTO "accounts" VALUES('FIRST8','TCP','b044057594d9809c6de247be4ec8c3f157fb173904e0523abcc330e8eb27a150',NULL,7,'[8]',8,NULL,'[]',0);
INSERT INTO "accounts" VALUES('FIRST9','TCP','617878c4e7ecd211d528900296807346786ac1693e86d1f0146a32b057bd3484',NULL,8,'[9]',9,NULL,'[]',0);
INSERT INTO "accounts" VALUES('FORGOT','TCP',NULL,'scrypt:16384:8:1:b30060ca2a51d4c9daedc6429dcbb31e:241f96012e7c3c81a90539f5eaef90cf99df3211a9197ebbda762029ced79ac7',76,'[]',NULL,NULL,'[]',0);
INSERT INTO "accounts" VALUES('GUEST1','TCP','9526981a0f0609b986037c82dce4e1bd336c2a99db516c9f62afba92fcca67a5',NULL,65,'[67]',NULL,65,'[]',0);
INSERT INTO "accounts" VALUES('GUEST2','TCP','d22d35979500585f8efbcde7ca3c6a1edbd0747255a6dd1921f4b1af3f980e6b',NULL,64,'[67]',NULL,64,'[]',0);
INSERT INTO "accounts" VALUES('GUEST3','TCP','d59aeb499ff6ab30002ff46606776f03f38a49662a19adf5c71c7139c69a2632',NULL,65,'[]',NULL,65,'[]',0);
INSERT INTO "accounts" VALUES('HOST','TCP','5c92411f1f8d203c6b991c867de7cfe8da6499e23ee79459d31d7d344ca049a1',NULL,50,'[52,54,57,61]',NULL,NULL,'[]',0);
INSERT INTO "accounts" VALUES('LEFT','TCP','8d51e77cf4e322353c52f5f4f67886a9be84c7feebc0633d1e60ae62f5a3077a',NULL,27,'[]',NULL,27,'[26,27]',0);
INSERT INTO "accounts" VALUES('N0AIR','AIR',NULL,NULL,21,'[]',NULL,NULL,'[]',0);
INSERT INTO "accounts" VALUES('N0PAL','AIR',NULL,NULL,51,'[52,53,56,60]',NULL,NULL,'[]',0);
INSERT INTO "accounts" VALUES('N1BOTH','AIR',NULL,NULL,69,'[70]',70,69,'[]',0);
INSERT INTO "accounts" VALUES('N1BOTH','TCP','06988d7ebd30b613f206edc20e4847f8d905ed852ccdfc1ad3440dab03ec0ee3',NULL,29,'[30]',30,29,'[]',1);
INSERT INTO "accounts" VALUES('N1PASS','AIR',NULL,NULL,71,'[72]',72,71,'[]',0);
INSERT INTO "accounts" VALUES('N1PASS','TCP','4a3bdfb2cac8389eed012a7d72ada67bf02500fbc5406cf72f67f3e83d9b5e25','scrypt:16384:8:1:f7ba814d698d6e3cae1bd2a4a8eefe49:d0ed39cf3841313054a931f299c441b0710058faf0bbb5a318cb574a2bc96e51',32,'[33]',33,32,'[]',0);
INSERT INTO "accounts" VALUES('N2LENT','AIR',NULL,NULL,37,'[36]',36,NULL,'[]',0);
INSERT INTO "accounts" VALUES('N2LENT','TCP','442a3844c9ab8bba1ba5b2c6cbd39b3651c584118de8b7355e9ef272bd0e127e',NULL,35,'[36]',36,NULL,'[]',0);
INSERT INTO "accounts" VALUES('N2OFFR','TCP','c93d477f35f1bbca3296052fdec2cedc162806083c567d1c98e8a84b2bcfb483',NULL,34,'[35]',35,NULL,'[]',0);
INSERT INTO "accounts" VALUES('N2TOOK','AIR',NULL,NULL,37,'[37]',37,NULL,'[]',0);
INSERT INTO "accounts" VALUES('N2TOOK','TCP','ce6eff8d92eb723e4fb57224ce0e83b713898562cf431045072a6ef90af552b9',NULL,36,'[]',NULL,NULL,'[]',0);
INSERT INTO "accounts" VALUES('N2TOUR','AIR',NULL,NULL,61,'[53]',53,NULL,'[]',0);
INSERT INTO "accounts" VALUES('N2TOUR','TCP','4be46ec105a3f1f8ae7b0644e8475b745891a735de3bc0b7b917beda92c62a33',NULL,51,'[54,55,59]',NULL,NULL,'[]',0);
INSERT INTO "accounts" VALUES('N3RF','AIR',NULL,NULL,38,'[39,55,56,57,58]',39,38,'[]',0);
INSERT INTO "accounts" VALUES('N4GATE','AIR',NULL,NULL,44,'[44]',44,NULL,'[]',0);
INSERT INTO "accounts" VALUES('N4NET','AIR',NULL,NULL,41,'[42,58,59,60,61]',42,41,'[]',0);
INSERT INTO "accounts" VALUES('N4TCP','AIR',NULL,NULL,45,'[45]',45,NULL,'[]',0);
INSERT INTO "accounts" VALUES('N4TCP','TCP','d8ae655b11d08b61cb045ef617079b6346d9a1a572fa610581fee9bb7b6a5deb',NULL,34,'[]',34,34,'[]',1);
INSERT INTO "accounts" VALUES('N5OPEN','AIR',NULL,NULL,45,'[46,47]',47,NULL,'[]',0);
INSERT INTO "accounts" VALUES('N6MIX','AIR',NULL,NULL,48,'[48,49]',48,NULL,'[]',0);
INSERT INTO "accounts" VALUES('N7CONN','AIR',NULL,NULL,49,'[]',NULL,NULL,'[]',0);
INSERT INTO "accounts" VALUES('N8STOP','AIR',NULL,NULL,50,'[50]',50,NULL,'[]',0);
INSERT INTO "accounts" VALUES('PLAYER','TCP','b8b43fdd1c53f6aa3b4f0ba29b346851e642bf73abd829b10934b6d0e4082c34',NULL,73,'[73,74]',74,NULL,'[]',0);
INSERT INTO "accounts" VALUES('RIVAL','TCP','e71f51b4ca204bdaf0ef37b3bc6256e247b4ef429f1511478d45c7c15bbbb65d',NULL,71,'[30,33,35,36,37,39,42,44,45,46,47,48,49,50,70,72,73,74]',NULL,71,'[]',1);
INSERT INTO "accounts" VALUES('ROBOT','TCP','542268b07bdf96374f91e9172d3fde1e72890dc464bc3c0577e7f20f60b45df9',NULL,75,'[76]',76,75,'[]',0);
INSERT INTO "accounts" VALUES('SECOND1','TCP','8dde2c80cd53db12ed0ae89aa9ae96e514b5129727b91e011b1d85db6fd59339',NULL,0,'[1]',1,NULL,'[]',0);
INSERT INTO "accounts" VALUES('SECOND10','TCP','e5a94b7a4721e6d0c9e56fe8876d140673f4b1a1ca458ca6cae2e3b4766ccedb',NULL,10,'[]',10,10,'[10]',1);
INSERT INTO "accounts" VALUES('SECOND11','TCP','a9d4554f8ab9056cef798f798126fc893077ad4d202e30767ff9e02c9f824dd3',NULL,11,'[]',11,11,'[11]',1);
INSERT INTO "accounts" VALUES('SECOND12','TCP','0c3afff25af140d82ac8268ce53374a3b37309569b325d7c63f3827d85079516',NULL,11,'[12]',12,NULL,'[]',0);
INSERT INTO "accounts" VALUES('SECOND13','TCP','14fcca2421c59d40ef76e2998c363e9120d52b5bf33cd7fa5feb8fbc65c13814',NULL,12,'[13]',13,NULL,'[]',0);
INSERT INTO "accounts" VALUES('SECOND14','TCP','71b8f892fc0ae2efd417763b08ff3c7e3e799bf45df3a2def075a2fad1348de4',NULL,13,'[14]',14,NULL,'[]',0);
INSERT INTO "accounts" VALUES('SECOND15','TCP','dc0d0bd008302338f42595523c5001a4144e3e4ee6f932f2aa293f55ddc9b854',NULL,14,'[15]',15,NULL,'[]',0);
INSERT INTO "accounts" VALUES('SECOND16','TCP','97a1258717dc01e8a1a0e60d6be88edc4944dc35d69d47e5c3c35fb268fe67a2',NULL,15,'[16]',16,NULL,'[]',0);
INSERT INTO "accounts" VALUES('SECOND17','TCP','d47e77a9293c6b141ed2d3cc5607b57f65d57675e94de7eebb0ca6f4f4a1f53c',NULL,17,'[]',17,17,'[17]',0);
INSERT INTO "accounts" VALUES('SECOND18','TCP','0a73ab3fb6f9a838c384c3290b3342f7be6df716115295979893a702c55ab40b',NULL,17,'[18]',18,NULL,'[]',0);
INSERT INTO "accounts" VALUES('SECOND19','TCP','200f8b9df2873cb70ce436de7f3880baca11fcf728d13326dc0f6d0da56f9f6e',NULL,18,'[19]',19,NULL,'[]',0);
INSERT INTO "accounts" VALUES('SECOND2','TCP','2b14851c1ed5ac3525f152ea70aba852983177f5c6682b3ca4ec5c86d7a4544e',NULL,1,'[2]',2,NULL,'[]',0);
INSERT INTO "accounts" VALUES('SECOND20','TCP','c86dadf108a7667351267c5e4699480b785ffe34fedd15e96b078537a0a91473',NULL,19,'[20]',20,NULL,'[]',0);
INSERT INTO "accounts" VALUES('SECOND3','TCP','a4e9881d4ec5623638f9d3f5639084e03146aa5424928683d58bcdb41cc7ba78',NULL,2,'[3]',3,NULL,'[]',0);
INSERT INTO "accounts" VALUES('SECOND4','TCP','62e8022766e4fc9b62af726991b11f80b144b7774f9d9234db77e9977f606947',NULL,3,'[4]',4,NULL,'[]',0);
INSERT INTO "accounts" VALUES('SECOND5','TCP','9720111e344a50465c63147393cd037f0d96724a0f9f5cc012d90ae49d7aae69',NULL,4,'[5]',5,NULL,'[]',0);
INSERT INTO "accounts" VALUES('SECOND6','TCP','62a953112731b5ab5c5d2369f315322ba23626502ca5318bd951930b15321e08',NULL,5,'[6]',6,NULL,'[]',0);
INSERT INTO "accounts" VALUES('SECOND7','TCP','4ea64c4f4414b17660df6225feea3ecd14dabbaca94feabb7887f33ed0060bdd',NULL,6,'[7]',7,NULL,'[]',0);
INSERT INTO "accounts" VALUES('SECOND8','TCP','a3ffe63e0f19a9dfb9042a02de4e258f1b7cc563680c6672f9b763ca21b30245',NULL,7,'[8]',8,NULL,'[]',0);
INSERT INTO "accounts" VALUES('SECOND9','TCP','8d8974bd1f70febbea6a67f95d3776dd8eac904f4a96eb6e7c9e836ba067519c',NULL,8,'[9]',9,NULL,'[]',0);
INSERT INTO "accounts" VALUES('STAYED','TCP','4e29a957a7b51d28a971aef99f3d67f56938b41428ed00020a1c30d2329668eb',NULL,26,'[25]',NULL,26,'[26]',0);
CREATE TABLE bans (ban TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "bans" VALUES('2001:db8::/32');
INSERT INTO "bans" VALUES('203.0.113.0/24');
INSERT INTO "bans" VALUES('N9BAN');
INSERT INTO "bans" VALUES('SPAMMER');
CREATE TABLE contacts (          -- stations that have written by APRS
    name TEXT NOT NULL, side TEXT NOT NULL, contact TEXT NOT NULL,
    awaited TEXT,                -- its address, while news waits for it to be heard
    PRIMARY KEY (name, side)
);
INSERT INTO "contacts" VALUES('N4GATE','AIR','["N4GATE-9","KISS /tmp/tmpbq1xapd5/tty",3,21.10618508099992,[["3f9110c27288",7220.403097965],["2ca5896564e5",7220.733723512],["204cecf0808d",7221.106185081]],0,0,44,false,[],null,0,0,0]',NULL);
INSERT INTO "contacts" VALUES('N5OPEN','AIR','["N5OPEN-5","APRS-IS",3,22.928187611,[["85c8bec20f3b",7222.928187611]],0,0,47,false,[],null,0,0,0]',NULL);
INSERT INTO "contacts" VALUES('N6MIX','AIR','["N6MIX-5","APRS-IS",3,25.030613903999892,[["f827c3eebb54",7223.300727887],["4cd72dcf10e7",7223.628780765],["42f7280a1e1f",7223.9862080759995],["8fb28f5f0621",7224.33788812],["1301c8a9e47e",7224.659018388],["ffc061b79b58",7225.030613904]],0,0,49,false,[],null,0,0,0]',NULL);
INSERT INTO "contacts" VALUES('N7CONN','AIR','["N7CONN-5","APRS-IS",3,25.384228090999954,[["5a16ad5e3049",7225.384228091]],0,1,null,false,[],null,0,0,0]',NULL);
INSERT INTO "contacts" VALUES('N8STOP','AIR','["N8STOP-7","KISS /tmp/tmpbq1xapd5/tty",3,26.794839897999964,[["c9f1e9470280",7225.765950901],["e1d2186e6f11",7226.10034013],["8215c0fc9773",7226.476793257],["d47bca0de88d",7226.794839898]],0,1,50,true,[],null,0,0,0]',NULL);
INSERT INTO "contacts" VALUES('N3RF','AIR','["N3RF-7","KISS /tmp/tmpbq1xapd5/tty",3,27.240781793999986,[["a2d7488d4cd8",7210.496505458],["8282f8810927",7210.835723073],["61c9debf37ea",7212.624235759],["f0d68b853e49",7212.955252699],["1455c89e3ec7",7214.279366809],["cf9928d7eb4e",7214.588385345],["c9b9617d8ce9",7214.939986782],["90e7d2870f10",7215.260000257],["d5bf58afe44e",7215.641953689],["1dbf0ee1b97d",7215.958956454],["613012876179",7216.321950746],["62beadf700ee",7216.638326325],["2c6f148c8b35",7216.952264679],["c8f42da7cd20",7227.240781794]],0,1,null,false,[0,58,57,56,55],0,3,0,1]','N3RF-7');
INSERT INTO "contacts" VALUES('N4NET','AIR','["N4NET-5","APRS-IS",3,36.30821537999998,[["161adac48feb",7211.155334445],["642c9ce22991",7211.489836345],["c363a1bab4f9",7213.273750605],["92599fbf1219",7213.596255008],["547643a92614",7217.309778152],["60a97dd59509",7217.618073944],["e9a4563130c7",7217.964946661],["5115f7378d83",7218.281901636],["f45ca9c9e3e5",7218.693417965],["bf23f0bb248e",7219.017352246],["d4b6d6eb4811",7219.374856612],["5ecbed4769c5",7219.704474942],["c33f68ad5bfc",7220.020487943],["dc0d30901faa",7227.565214869],["f55adeddeb88",7228.473906723],["01b549b7590c",7236.30821538]],0,3,null,false,[0],0,6,0,1]','N4NET-5');
INSERT INTO "contacts" VALUES('N4TCP','AIR','["N4TCP-5","APRS-IS",3,28.856302803999938,[["5384119475df",7221.485962236],["dea16396beb1",7221.816256443],["995bbdaf6ced",7222.208109953],["9a212cf5991a",7228.856302804]],0,1,45,false,[0],0,1,0,1]','N4TCP-5');
CREATE TABLE counters (
    uptime_s REAL NOT NULL,      -- how long the games' clocks have run, over all starts
    last_id INTEGER NOT NULL,
    ballast BLOB                 -- written and removed, to see whether the disk has room
, sysop_edits INTEGER NOT NULL DEFAULT 0);
INSERT INTO "counters" VALUES(3.68082902059999241819e+01,76,NULL,5);
CREATE TABLE mail (
    name TEXT NOT NULL, side TEXT NOT NULL, letters TEXT NOT NULL, newest_s REAL NOT NULL,
    PRIMARY KEY (name, side)
);
INSERT INTO "mail" VALUES('ALONE','TCP','[[["ASKER","TCP"],"your move",4.83745310300003,false]]',4.83745310300003);
INSERT INTO "mail" VALUES('N1BOTH','TCP','[[["RIVAL","TCP"],"on TCP to N1BOTH",28.902649866999923,false]]',2.89026498669999227786e+01);
INSERT INTO "mail" VALUES('N1PASS','TCP','[[["RIVAL","TCP"],"on TCP to N1PASS",29.340629935999914,false]]',2.93406299359999138687e+01);
INSERT INTO "mail" VALUES('N1BOTH','AIR','[[["N0PAL","AIR"],"by radio to N1BOTH",36.35281368599999,true]]',3.63528136859999904126e+01);
INSERT INTO "mail" VALUES('N1PASS','AIR','[[["N0PAL","AIR"],"by radio to N1PASS",36.366505106999966,true]]',3.63665051069999663009e+01);
INSERT INTO "mail" VALUES('N3RF','AIR','[[["N0PAL","AIR"],"by radio to N3RF",36.37552151999989,true]]',3.63755215199998929156e+01);
INSERT INTO "mail" VALUES('N4NET','AIR','[[["N0PAL","AIR"],"by radio to N4NET",36.38892471099996,true]]',3.63889247109999587333e+01);
INSERT INTO "mail" VALUES('N4TCP','AIR','[[["N0PAL","AIR"],"by radio to N4TCP",36.41276874399989,true]]',3.64127687439998908307e+01);
INSERT INTO "mail" VALUES('HOST','TCP','[[["N4NET","AIR"],"from the internet",36.30821537999998,false],[["N0PAL","AIR"],"by radio to HOST",36.43290260499998,true]]',3.64329026049999811216e+01);
CREATE TABLE offers (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    maker TEXT NOT NULL, maker_side TEXT NOT NULL, target TEXT, target_side TEXT,
    made_s REAL NOT NULL
, parked INTEGER NOT NULL DEFAULT 0, by_aprs INTEGER NOT NULL DEFAULT 0);
INSERT INTO "offers" VALUES(22,'FOXY','["FOXY",172800,600,true,[],null,false]','N0AIR','AIR',NULL,NULL,4.1904417169999987891e+00,0,0);
INSERT INTO "offers" VALUES(23,'FH','["FH",259200,600,true,[["fouls","auto"]],null,false]','ASKER','TCP','ASKED','TCP',4.2673076170000285856e+00,1,0);
INSERT INTO "offers" VALUES(40,'FOXY','["FOXY",1728000,600,true,[],null,false]','N3RF','AIR',NULL,NULL,1.69522646789999953398e+01,1,1);
INSERT INTO "offers" VALUES(43,'FOXY','["FOXY",1814400,600,true,[],null,false]','N4NET','AIR',NULL,NULL,2.0020487942999920961e+01,1,1);
CREATE TABLE puzzles (
    day INTEGER PRIMARY KEY,     -- since 1970, in UTC
    clues TEXT NOT NULL, solution TEXT NOT NULL, seed INTEGER NOT NULL, solvers INTEGER NOT NULL
);
INSERT INTO "puzzles" VALUES(20816,'[["40692","FFH"],["83205","H"],["24805","FH"],["82975","HH"],["47026","HHHH"]]','74612',1871900267630110942,3);
INSERT INTO "puzzles" VALUES(20817,'[["68524","HHH"],["04639","FHH"],["91376","HH"],["82791","FH"],["50297","HHHH"]]','02965',9126189433394065257,6);
INSERT INTO "puzzles" VALUES(20818,'[["59732","FFH"],["60521","HHHH"],["96125","HHH"],["49830","HH"],["89567","HH"]]','53602',9120288126533736881,6);
CREATE TABLE results (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    first TEXT NOT NULL, first_side TEXT NOT NULL, second TEXT NOT NULL, second_side TEXT NOT NULL,
    events TEXT NOT NULL,
    ended TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP    -- by the wall clock, for the sysop alone
);
INSERT INTO "results" VALUES(10,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST10','TCP','SECOND10','TCP','[null,"Guessed","FIRST10","12345",1],[null,"Answered","SECOND10","FHH",1],[null,"Guessed","SECOND10","67890",1],[null,"Answered","FIRST10","FHH",1],[null,"Guessed","FIRST10","21905",2],[null,"Answered","SECOND10","FFFFF",2],[null,"Guessed","SECOND10","13579",2],[null,"Answered","FIRST10","-",2],[null,"Ended","FIRST10","SOLVED",[["FIRST10","24680"],["SECOND10","21905"]]]
','2026-12-31 05:29:53');
INSERT INTO "results" VALUES(11,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST11','TCP','SECOND11','TCP','[null,"Guessed","FIRST11","12345",1],[null,"Answered","SECOND11","FH",1],[null,"Guessed","SECOND11","67890",1],[null,"Answered","FIRST11","FHH",1],[null,"FoulCalled","FIRST11"],[null,"FoulDenied","SECOND11"],[null,"Ended","FIRST11","FOUL",[["FIRST11","24680"],["SECOND11","21905"]]]
','2026-12-31 05:29:53');
INSERT INTO "results" VALUES(17,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST17','TCP','SECOND17','TCP','[null,"Placed","FIRST17",[1,2,3,4,6,7,8,9,10,11,12]],[null,"CornerChosen","FIRST17",0],[null,"Slid","FIRST17","N",1,1,6,11],[null,"DrawOffered","SECOND17"],[null,"Ended",null,"DRAW",[]]
','2026-12-31 05:29:54');
INSERT INTO "results" VALUES(26,'FOXY','["FOXY",86400,600,true,[],null,false]','STAYED','TCP','LEFT','TCP','[null,"Ended","STAYED","RESIGN",[]]
','2026-12-31 05:29:56');
INSERT INTO "results" VALUES(27,'FOXY','["FOXY",86400,600,true,[],null,false]','LEFT','TCP','ENTERED','TCP','[null,"Ended","ENTERED","RESIGN",[]]
','2026-12-31 05:29:56');
INSERT INTO "results" VALUES(28,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N1BOTH','TCP','RIVAL','TCP','[null,"Guessed","N1BOTH","21905",1],[null,"Answered","RIVAL","FFFFF",1],[null,"Guessed","RIVAL","12345",1],[null,"Answered","N1BOTH","HH",1],[null,"Ended","N1BOTH","SOLVED",[["N1BOTH","24680"],["RIVAL","21905"]]]
','2026-12-31 05:29:58');
INSERT INTO "results" VALUES(29,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N1BOTH','TCP','RIVAL','TCP','[null,"Guessed","N1BOTH","21905",1],[null,"Answered","RIVAL","FFFFF",1],[null,"Guessed","RIVAL","12345",1],[null,"Answered","N1BOTH","HH",1],[null,"Ended","N1BOTH","SOLVED",[["N1BOTH","24680"],["RIVAL","21905"]]]
','2026-12-31 05:29:58');
INSERT INTO "results" VALUES(31,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N1PASS','TCP','RIVAL','TCP','[null,"Guessed","N1PASS","21905",1],[null,"Answered","RIVAL","FFFFF",1],[null,"Guessed","RIVAL","12345",1],[null,"Answered","N1PASS","HH",1],[null,"Ended","N1PASS","SOLVED",[["N1PASS","24680"],["RIVAL","21905"]]]
','2026-12-31 05:29:59');
INSERT INTO "results" VALUES(32,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N1PASS','TCP','RIVAL','TCP','[null,"Guessed","N1PASS","21905",1],[null,"Answered","RIVAL","FFFFF",1],[null,"Guessed","RIVAL","12345",1],[null,"Answered","N1PASS","HH",1],[null,"Ended","N1PASS","SOLVED",[["N1PASS","24680"],["RIVAL","21905"]]]
','2026-12-31 05:29:59');
INSERT INTO "results" VALUES(34,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N4TCP','TCP','RIVAL','TCP','[null,"Guessed","N4TCP","21905",1],[null,"Answered","RIVAL","FFFFF",1],[null,"Guessed","RIVAL","12345",1],[null,"Answered","N4TCP","HH",1],[null,"Ended","N4TCP","SOLVED",[["N4TCP","24680"],["RIVAL","21905"]]]
','2026-12-31 05:29:59');
INSERT INTO "results" VALUES(38,'FH','["FH",2592000,600,false,[["fouls","auto"]],null,false]','N3RF','AIR','RIVAL','TCP','[null,"Guessed","N3RF","21905",1],[null,"Answered","RIVAL","FFFFF",1],[null,"Guessed","RIVAL","98765",1],[null,"Answered","N3RF","FHH",1],[null,"Ended","N3RF","SOLVED",[["N3RF","92608"],["RIVAL","21905"]]]
','2026-12-31 05:30:10');
INSERT INTO "results" VALUES(41,'FH','["FH",2592000,600,false,[["fouls","auto"]],null,false]','N4NET','AIR','RIVAL','TCP','[null,"Guessed","N4NET","21905",1],[null,"Answered","RIVAL","FFFFF",1],[null,"Guessed","RIVAL","98765",1],[null,"Answered","N4NET","HHHH",1],[null,"Ended","N4NET","SOLVED",[["N4NET","87396"],["RIVAL","21905"]]]
','2026-12-31 05:30:13');
INSERT INTO "results" VALUES(63,'FOXY','["FOXY",2592000,600,true,[],null,false]','GUEST1','TCP','GUEST2','TCP','[null,"Ended",null,"DRAW",[]]
','2026-12-31 05:30:23');
INSERT INTO "results" VALUES(64,'FOXY','["FOXY",2592000,600,true,[],null,false]','GUEST2','TCP','GUEST3','TCP','[null,"Ended",null,"DRAW",[]]
','2026-12-31 05:30:23');
INSERT INTO "results" VALUES(65,'FOXY','["FOXY",2592000,600,true,[],null,false]','GUEST3','TCP','GUEST1','TCP','[null,"Ended",null,"DRAW",[]]
','2026-12-31 05:30:23');
INSERT INTO "results" VALUES(69,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N1BOTH','AIR','RIVAL','TCP','[null,"Guessed","N1BOTH","12345",1],[null,"Answered","RIVAL","FHH",1],[null,"Guessed","RIVAL","24680",1],[null,"Answered","N1BOTH","FFFFF",1],[null,"Ended","RIVAL","SOLVED",[["N1BOTH","24680"],["RIVAL","21905"]]]
','2026-12-31 05:30:24');
INSERT INTO "results" VALUES(71,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N1PASS','AIR','RIVAL','TCP','[null,"Guessed","N1PASS","12345",1],[null,"Answered","RIVAL","FHH",1],[null,"Guessed","RIVAL","24680",1],[null,"Answered","N1PASS","FFFFF",1],[null,"Ended","RIVAL","SOLVED",[["N1PASS","24680"],["RIVAL","21905"]]]
','2026-12-31 05:30:24');
INSERT INTO "results" VALUES(75,'FH','["FH",0,600,true,[["fouls","auto"]],1,true]','ROBOT','TCP','BOT','TCP','[null,"Guessed","ROBOT","01234",1],[null,"Answered","BOT","HHH",1],[null,"Guessed","BOT","48062",1],[null,"Answered","ROBOT","FHH",1],[null,"Guessed","ROBOT","10356",2],[null,"Answered","BOT","HH",2],[null,"Guessed","BOT","48052",2],[null,"Answered","ROBOT","HHH",2],[null,"Guessed","ROBOT","23078",3],[null,"Answered","BOT","FHH",3],[null,"Guessed","BOT","48562",3],[null,"Answered","ROBOT","FHHH",3],[null,"Guessed","ROBOT","24507",4],[null,"Answered","BOT","FH",4],[null,"Guessed","BOT","48561",4],[null,"Answered","ROBOT","FHHH",4],[null,"Guessed","ROBOT","26483",5],[null,"Answered","BOT","FFH",5],[null,"Guessed","BOT","48569",5],[null,"Answered","ROBOT","FHHH",5],[null,"Guessed","ROBOT","94083",6],[null,"Answered","BOT","FFFFF",6],[null,"Guessed","BOT","48560",6],[null,"Answered","ROBOT","FHHH",6],[null,"Ended","ROBOT","SOLVED",[["ROBOT","53468"],["BOT","94083"]]]
','2026-12-31 05:30:30');
CREATE TABLE revoked (           -- names that the sysop has reset, until the daemon has noticed
    name TEXT PRIMARY KEY
) WITHOUT ROWID;
INSERT INTO "revoked" VALUES('FORGOT');
CREATE TABLE runs (run INTEGER PRIMARY KEY, started_s REAL NOT NULL);
INSERT INTO "runs" VALUES(1,0.0);
INSERT INTO "runs" VALUES(2,8.83020292699996);
INSERT INTO "runs" VALUES(3,1.15097800300000017157e+01);
CREATE TABLE sides (side TEXT PRIMARY KEY, names INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "sides" VALUES('AIR',15);
INSERT INTO "sides" VALUES('TCP',61);
CREATE TABLE solvers (
    name TEXT NOT NULL, side TEXT NOT NULL, day INTEGER, tries INTEGER NOT NULL,
    solved_day INTEGER, place INTEGER NOT NULL, streak INTEGER NOT NULL,
    solved_utc_s REAL NOT NULL, solved_uptime_s REAL NOT NULL,
    PRIMARY KEY (name, side)
) WITHOUT ROWID;
INSERT INTO "solvers" VALUES('ASKED','TCP',20816,1,20816,1,1,1.79852219602479958529e+09,4.58950240000001485896e+00);
INSERT INTO "solvers" VALUES('N1BOTH','AIR',20818,1,20818,2,2,1.79869500732546710964e+09,1.21797424760000012606e+01);
INSERT INTO "solvers" VALUES('N1BOTH','TCP',20818,1,20818,1,3,1.79869500727487897874e+09,1.21290806799999018039e+01);
INSERT INTO "solvers" VALUES('N1PASS','AIR',20818,1,20818,4,2,1.79869500744912433625e+09,1.23033830509999688731e+01);
INSERT INTO "solvers" VALUES('N1PASS','TCP',20818,1,20818,3,3,1.79869500738750839234e+09,1.22417181899999150118e+01);
INSERT INTO "solvers" VALUES('N3RF','AIR',20818,1,20818,5,2,1.79869500810132765767e+09,1.29552526989999705619e+01);
INSERT INTO "solvers" VALUES('N4NET','AIR',20818,1,20818,6,2,1.79869500874227261546e+09,1.35962550079999573422e+01);
CREATE TABLE standings (
    name TEXT NOT NULL, side TEXT NOT NULL, kind TEXT NOT NULL,
    rating REAL NOT NULL, wins INTEGER NOT NULL, losses INTEGER NOT NULL, draws INTEGER NOT NULL,
    fouls INTEGER NOT NULL, solved INTEGER NOT NULL, guesses INTEGER NOT NULL,
    owned INTEGER NOT NULL,      -- by a password or a callsign, and so on the ladder
    PRIMARY KEY (name, side, kind)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES('FIRST10','TCP','FH',1516.0,1,0,0,0,1,2,1);
INSERT INTO "standings" VALUES('FIRST11','TCP','FH',1516.0,1,0,0,0,0,0,1);
INSERT INTO "standings" VALUES('N1BOTH','AIR','FH',1.47965975788416108111e+03,0,1,0,0,0,0,1);
INSERT INTO "standings" VALUES('N1BOTH','TCP','FH',1.53053049847102442984e+03,2,0,0,0,2,2,0);
INSERT INTO "standings" VALUES('N1PASS','AIR','FH',1.48054051482234808644e+03,0,1,0,0,0,0,1);
INSERT INTO "standings" VALUES('N1PASS','TCP','FH',1.52787393062034152534e+03,2,0,0,0,2,2,1);
INSERT INTO "standings" VALUES('N3RF','AIR','FH',1.5127424226860318868e+03,1,0,0,0,1,1,1);
INSERT INTO "standings" VALUES('N4NET','AIR','FH',1.51218435447167303211e+03,1,0,0,0,1,1,1);
INSERT INTO "standings" VALUES('N4TCP','TCP','FH',1.51333542806923628627e+03,1,0,0,0,1,1,0);
INSERT INTO "standings" VALUES('RIVAL','TCP','FH',1.44313309297518367201e+03,2,7,0,0,2,2,0);
INSERT INTO "standings" VALUES('SECOND10','TCP','FH',1484.0,0,1,0,0,0,0,0);
INSERT INTO "standings" VALUES('SECOND11','TCP','FH',1484.0,0,1,0,1,0,0,0);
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
INSERT INTO "tables" VALUES(1,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST1','TCP','SECOND1','TCP',2358181627296701639,'','[[[600,true,2592000,2592000,0.0,0.06252953199998501,0.06252953199998501,600,3600,false,false,false,false],false,false,true,false,false,0.0],[[600,true,2592000,2592000,0.0,0.06252953199998501,0.06252953199998501,600,3600,false,false,false,false],false,false,true,false,false,0.0]]',2.5884000625295317732e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(2,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST2','TCP','SECOND2','TCP',183632723593025665,'[0,"ChooseSecret","AUTO","24680",null]
','[[[600],false,false,true,false,false,0.0],[[600,true,2592000,2592000,0.0,0.14617241899998135,0.14617241899998135,600,3600,false,false,false,false],false,false,true,false,false,0.0]]',2.58840014617241919044e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(3,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST3','TCP','SECOND3','TCP',1740085549121196826,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FHH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[1,"OfferDraw"]
','[[[600,true,2592000,2592000,0.0,0.31897761499999433,0.31897761499999433,600,3600,false,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.58840031897761486479e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(4,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,true]','FIRST4','TCP','SECOND4','TCP',2997203049178363898,'[0,"ChooseSecret","DEALT","64091",null]
[1,"ChooseSecret","AUTO","21905",null]
[0,"Guess","12345"]
','[[[600],false,false,true,false,false,0.0],[[600,true,2592000,2592000,0.0,0.43035449299998163,0.43035449299998163,600,3600,false,false,false,false],false,false,true,false,false,0.0]]',2.58840043035449320443e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(5,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST5','TCP','SECOND5','TCP',2371821222990492867,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Admit",null]
','[[[600,true,2592000,2592000,0.0,0.5927726290000237,0.5927726290000237,600,3600,false,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.588400592772629112e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(6,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST6','TCP','SECOND6','TCP',3976256520174548468,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","F"]
[1,"Guess","67890"]
','[[[600,true,2592000,2592000,0.0,0.7201288549999845,0.7201288549999845,600,3600,false,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.58840072012885520223e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(7,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST7','TCP','SECOND7','TCP',2121026406477393598,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
','[[[600],false,false,true,false,false,0.0],[[600,true,2592000,2592000,0.0,0.8475372289999541,0.8475372289999541,600,3600,false,false,false,false],false,false,true,false,false,0.0]]',2.58840084753722883765e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(8,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST8','TCP','SECOND8','TCP',1767980025627472533,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
','[[[600,true,2592000,2592000,0.0,1.0143490959999326,1.0143490959999326,600,3600,false,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.58840101434909598907e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(9,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','FIRST9','TCP','SECOND9','TCP',3703648432052278638,'[0,"ChooseSecret","SEAL",null,"25bbc2f27715c5613c5e623641841544"]
[1,"ChooseSecret","PAPER",null,null]
[1,"Resign"]
','[[[600,true,2592000,2592000,0.0,1.135140281999952,1.135140281999952,600,3600,false,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.58840113514028210195e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(12,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST12','TCP','SECOND12','TCP',3569213803843560812,'','[[[600,true,2592000,2592000,0.0,2.2471216440000035,2.2471216440000035,600,3600,false,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.58840224712164420641e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(13,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST13','TCP','SECOND13','TCP',2002122764074507009,'[0,"Place",[1,6,9,11,14,16,17,23,24,27,34],true]
','[[[600,true,2592000,2592000,0.0,2.318353649999949,2.318353649999949,600,3600,false,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2588402.31835365,1,1,0,NULL);
INSERT INTO "tables" VALUES(14,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST14','TCP','SECOND14','TCP',1211001775733424592,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
','[[[600,true,2592000,2592000,0.0,2.411044568999955,2.411044568999955,600,3600,false,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.58840241104456922046e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(15,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST15','TCP','SECOND15','TCP',3715362827615509320,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
','[[[600],false,false,true,false,false,0.0],[[600,true,2592000,2592000,0.0,2.5196181149999575,2.5196181149999575,600,3600,false,false,false,false],false,false,true,false,false,0.0]]',2.58840251961811492224e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(16,'FOXY','["FOXY",2592000,600,true,[],null,false]','FIRST16','TCP','SECOND16','TCP',680491167367665861,'[0,"Place",[1,2,3,4,6,7,8,9,10,11,12],false]
[0,"ChooseCorner",0]
[0,"Slide","N",1]
[1,"Swap"]
[0,"Slide","S",2]
','[[[600],false,false,true,false,false,0.0],[[600,true,2592000,2592000,0.0,2.643149735999941,2.643149735999941,600,3600,false,false,false,false],false,false,true,false,false,0.0]]',2.58840264314973587164e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(18,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST18','TCP','SECOND18','TCP',2408338121434894800,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","TYPED","21905",null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[[[600,true,2592000,2592000,0.0,3.142989170999954,3.142989170999954,600,3600,false,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.58840314298917120315e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(19,'FH','["FH",2592000,600,true,[["fouls","classic"],["proof","on"]],null,false]','FIRST19','TCP','SECOND19','TCP',769165235663775224,'[0,"ChooseSecret","TYPED","24680",null]
[1,"ChooseSecret","PAPER",null,null]
[0,"Guess","12345"]
[1,"Answer","FH"]
[1,"Guess","67890"]
[0,"Answer","FHH"]
[0,"CallFoul"]
[1,"Deny"]
[0,"Insist"]
','[[[600],false,false,true,false,false,0.0],[[600,true,2592000,2592000,0.0,3.3394459589999315,3.3394459589999315,600,3600,false,false,false,false],false,false,true,false,false,0.0]]',2.58840333944595884542e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(20,'FH','["FH",2592000,600,true,[["fouls","classic"]],null,false]','FIRST20','TCP','SECOND20','TCP',2243450493804832179,'[0,"ChooseSecret","TYPED","24680",null]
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
','[[[600,true,2592000,2592000,0.0,3.5391578950000167,3.5391578950000167,600,3600,false,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.58840353915789490564e+06,1,1,0,NULL);
INSERT INTO "tables" VALUES(21,'FH','["FH",0,600,true,[["fouls","auto"]],1,true]','ALONE','TCP','BOT','TCP',3688496158511442525,'[0,"ChooseSecret","AUTO","24680",null]
[1,"ChooseSecret","DEALT","90263",null]
','[[[600.0,true,0,2591999.325816636,0.0,4.814770546999966,4.14058718299998,600,0,true,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.59260414058718318113e+06,0,1,0,NULL);
INSERT INTO "tables" VALUES(25,'FOXY','["FOXY",86400,600,true,[],null,false]','ENTERED','TCP','STAYED','TCP',3040087406309994963,'','[[[600,true,86400,86400,0.0,4.744406968000021,4.744406968000021,600,3600,false,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',82804.744406968,1,1,0,NULL);
INSERT INTO "tables" VALUES(30,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N1BOTH','TCP','RIVAL','TCP',2445415434698265672,'[1,"ChooseSecret","AUTO","21905",null]
[0,"ChooseSecret","AUTO","24680",null]
','[[[579.8549717259999,true,2592000,2591999.6572912456,0.0,28.540296205999994,7.4080799349999324,579.8549717259999,3600,true,false,false,true],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.58900805255917785684e+06,1,3,0,NULL);
INSERT INTO "tables" VALUES(33,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N1PASS','TCP','RIVAL','TCP',4143521271871768588,'[1,"ChooseSecret","AUTO","21905",null]
[0,"ChooseSecret","AUTO","24680",null]
','[[[596.213699956,true,2592000,2591999.801174645,0.0,12.254440624999916,8.269315226000003,596.213699956,3600,true,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.5890082693152260036e+06,1,3,0,NULL);
INSERT INTO "tables" VALUES(35,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N2OFFR','TCP','RIVAL','TCP',1491160452056013291,'[1,"ChooseSecret","AUTO","21905",null]
[0,"ChooseSecret","AUTO","24680",null]
','[[[600.0,true,2592000,2591999.988222344,0.0,13.683567650999976,13.671789994999926,600,3600,true,false,false,false],true,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.589013671789994929e+06,1,3,0,NULL);
INSERT INTO "tables" VALUES(36,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N2LENT','TCP','RIVAL','TCP',487320599520606712,'[1,"ChooseSecret","AUTO","21905",null]
[0,"ChooseSecret","AUTO","24680",null]
','[[[599.879354507,true,2592000,2591999.977306273,0.0,13.884736355999962,13.741397135999932,599.879354507,3600,true,false,false,false],true,true,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.58901374139713589097e+06,1,3,0,NULL);
INSERT INTO "tables" VALUES(37,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N2TOOK','AIR','RIVAL','TCP',4288706436394501548,'[1,"ChooseSecret","AUTO","21905",null]
[0,"ChooseSecret","AUTO","24680",null]
[0,"Guess","12345"]
','[[[599.952102383],false,false,true,false,false,0.0],[[591.193874753,true,2592000,2591988.378321896,0.0,34.34827698299989,13.920473630999936,591.193874753,3600,true,false,false,false],false,false,true,false,false,0.0]]',2.58901392047363193712e+06,1,3,0,NULL);
INSERT INTO "tables" VALUES(39,'FH','["FH",2592000,600,false,[["fouls","auto"]],null,false]','N3RF','AIR','RIVAL','TCP',1581486150474592738,'[1,"ChooseSecret","AUTO","21905",null]
[0,"ChooseSecret","DEALT","56803",null]
','[[[599.637005708,true,2592000,2592000.0,0.0,16.32195074599997,16.32195074599997,599.637005708,3600,true,false,false,false],false,false,true,true,true,0.0],[[600],false,false,true,false,false,0.0]]',2.5890159589564539493e+06,1,3,0,'N3RF');
INSERT INTO "tables" VALUES(42,'FH','["FH",2592000,600,false,[["fouls","auto"]],null,false]','N4NET','AIR','RIVAL','TCP',4107514615317429900,'[1,"ChooseSecret","AUTO","21905",null]
[0,"ChooseSecret","DEALT","94205",null]
','[[[599.642495634,true,2592000,2592000.0,0.0,19.374856611999917,19.374856611999917,599.642495634,3600,true,false,false,false],false,false,true,true,true,0.0],[[600],false,false,true,false,false,0.0]]',2.58901901735224621373e+06,1,3,0,'N4NET');
INSERT INTO "tables" VALUES(44,'FH','["FH",2592000,600,false,[["fouls","auto"]],null,false]','N4GATE','AIR','RIVAL','TCP',3419021752334865449,'[1,"ChooseSecret","AUTO","21905",null]
[0,"ChooseSecret","DEALT","72189",null]
','[[[599.6275384310001,true,2592000,2592000.0,0.0,21.10618508099992,21.10618508099992,599.6275384310001,3600,true,false,false,false],false,false,true,true,true,0.0],[[600],false,false,true,false,false,0.0]]',2.58902073372351191932e+06,1,3,0,'N4GATE');
INSERT INTO "tables" VALUES(45,'FH','["FH",2592000,600,false,[["fouls","auto"]],null,false]','N4TCP','AIR','RIVAL','TCP',4229590285343347237,'[1,"ChooseSecret","AUTO","21905",null]
[0,"ChooseSecret","DEALT","09543",null]
','[[[599.60814649,true,2592000,2592000.0,0.0,22.208109952999962,22.208109952999962,599.60814649,3600,true,false,false,false],false,false,true,true,true,0.0],[[600],false,false,true,false,false,0.0]]',2.5890218162564430386e+06,1,3,0,'N4TCP');
INSERT INTO "tables" VALUES(46,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N5OPEN','AIR','RIVAL','TCP',975150946906159306,'[1,"ChooseSecret","AUTO","21905",null]
[0,"ChooseSecret","AUTO","24680",null]
','[[[600.0,true,2592000,2592000.0,29.79621237799995,22.59574570999996,22.39195808799991,600,3600,true,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.58905239195808814837e+06,1,3,0,'N5OPEN');
INSERT INTO "tables" VALUES(47,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N5OPEN','AIR','RIVAL','TCP',3949090879238957526,'[1,"ChooseSecret","AUTO","21905",null]
[0,"ChooseSecret","AUTO","24680",null]
[0,"Guess","12345"]
','[[[599.667558099],false,false,true,true,true,0.0],[[595.7537561470001,true,2592000,2591992.8261544816,0.0,34.34827698299989,22.928187611,595.7537561470001,3600,true,false,false,false],false,false,true,false,false,0.0]]',2.58902292818761151278e+06,1,3,0,NULL);
INSERT INTO "tables" VALUES(48,'FH','["FH",2592000,600,false,[["fouls","auto"]],null,false]','N6MIX','AIR','RIVAL','TCP',141702268054378063,'[1,"ChooseSecret","AUTO","21905",null]
[0,"ChooseSecret","DEALT","62830",null]
','[[[599.6425726890001,true,2592000,2592000.0,0.0,23.98620807599991,23.98620807599991,599.6425726890001,3600,true,false,false,false],false,false,true,true,true,0.0],[[600],false,false,true,false,false,0.0]]',2.58902362878076499328e+06,1,3,0,'N6MIX');
INSERT INTO "tables" VALUES(49,'FH','["FH",2592000,600,false,[["fouls","auto"]],null,false]','N6MIX','AIR','RIVAL','TCP',1212618069391606657,'[1,"ChooseSecret","AUTO","21905",null]
[0,"ChooseSecret","DEALT","18509",null]
','[[[599.628404484,true,2592000,2592000.0,0.0,25.030613903999892,25.030613903999892,599.628404484,3600,true,false,false,false],false,false,true,true,true,0.0],[[600],false,false,true,false,false,0.0]]',2.58902465901838801801e+06,1,3,0,'N6MIX');
INSERT INTO "tables" VALUES(50,'FH','["FH",2592000,600,false,[["fouls","auto"]],null,false]','N8STOP','AIR','RIVAL','TCP',635437704047088490,'[1,"ChooseSecret","AUTO","21905",null]
[0,"ChooseSecret","DEALT","51846",null]
','[[[599.623546873,true,2592000,2592000.0,0.0,26.47679325699994,26.47679325699994,599.623546873,3600,true,false,false,false],false,false,true,true,true,0.0],[[600],false,false,true,false,false,0.0]]',2589026.10034013,1,3,0,'N8STOP');
INSERT INTO "tables" VALUES(52,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','HOST','TCP','N0PAL','AIR',3234721849072723519,'','[[[600.0,true,2592000,2591999.489111634,0.0,28.08455916799994,27.573670801999924,600,3600,true,false,false,false],false,false,true,false,false,0.0],[[591.233812368,true,2592000,2592000.0,29.89554143299995,36.444317000999945,27.573670801999924,591.233812368,3600,true,false,false,false],false,false,true,false,false,0.0]]',2.58902757367080217231e+06,1,3,0,'N0PAL');
INSERT INTO "tables" VALUES(53,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N0PAL','AIR','N2TOUR','AIR',1062581693452023150,'[1,"ChooseSecret","DEALT","12850",null]
','[[[591.233812368,true,2592000,2592000.0,29.89554143299995,36.444317000999945,27.573670801999924,591.233812368,3600,true,false,false,false],false,false,true,false,false,0.0],[[599.9746398569999],false,false,true,false,false,0.0]]',2.58905757367080217217e+06,1,3,0,'N0PAL');
INSERT INTO "tables" VALUES(54,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N2TOUR','TCP','HOST','TCP',2424365493604948270,'','[[[600.0,true,2592000,2591999.925372313,0.0,27.6482984889999,27.573670801999924,600,3600,true,false,false,false],false,false,true,false,false,0.0],[[600.0,true,2592000,2591999.489111634,0.0,28.08455916799994,27.573670801999924,600,3600,true,false,false,false],false,false,true,false,false,0.0]]',2.58902757367080170653e+06,1,3,0,NULL);
INSERT INTO "tables" VALUES(55,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N2TOUR','TCP','N3RF','AIR',1522396681078391342,'','[[[600.0,true,2592000,2591999.925372313,0.0,27.6482984889999,27.573670801999924,600,3600,true,false,false,false],false,false,true,false,false,0.0],[[600.0,true,2592000,2592000.0,0.0,27.573670801999924,27.573670801999924,600,3600,true,false,false,false],false,false,true,true,true,0.0]]',2.58902757367080170653e+06,1,3,0,'N3RF');
INSERT INTO "tables" VALUES(56,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N3RF','AIR','N0PAL','AIR',944550353975583845,'','[[[600.0,true,2592000,2592000.0,0.0,27.573670801999924,27.573670801999924,600,3600,true,false,false,false],false,false,true,true,true,0.0],[[591.233812368,true,2592000,2592000.0,29.89554143299995,36.444317000999945,27.573670801999924,591.233812368,3600,true,false,false,false],false,false,true,false,false,0.0]]',2.58902757367080217231e+06,1,3,0,'N3RF N0PAL');
INSERT INTO "tables" VALUES(57,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','HOST','TCP','N3RF','AIR',882176439304576371,'','[[[600.0,true,2592000,2591999.489111634,0.0,28.08455916799994,27.573670801999924,600,3600,true,false,false,false],false,false,true,false,false,0.0],[[600.0,true,2592000,2592000.0,0.0,27.573670801999924,27.573670801999924,600,3600,true,false,false,false],false,false,true,true,true,0.0]]',2.58902757367080217231e+06,1,3,0,'N3RF');
INSERT INTO "tables" VALUES(58,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N3RF','AIR','N4NET','AIR',2500640193763480243,'','[[[600.0,true,2592000,2592000.0,0.0,27.573670801999924,27.573670801999924,600,3600,true,false,false,false],false,false,true,true,true,0.0],[[600.0,true,2592000,2592000.0,0.0,27.573670801999924,27.573670801999924,600,3600,true,false,false,false],false,false,true,true,true,0.0]]',2.58902757367080217231e+06,1,3,0,'N3RF N4NET');
INSERT INTO "tables" VALUES(59,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N4NET','AIR','N2TOUR','TCP',1322143727797572253,'','[[[600.0,true,2592000,2592000.0,0.0,27.573670801999924,27.573670801999924,600,3600,true,false,false,false],false,false,true,true,true,0.0],[[600.0,true,2592000,2591999.925372313,0.0,27.6482984889999,27.573670801999924,600,3600,true,false,false,false],false,false,true,false,false,0.0]]',2.58902757367080170653e+06,1,3,0,'N4NET');
INSERT INTO "tables" VALUES(60,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N0PAL','AIR','N4NET','AIR',3887957592044773383,'','[[[591.233812368,true,2592000,2592000.0,29.89554143299995,36.444317000999945,27.573670801999924,591.233812368,3600,true,false,false,false],false,false,true,false,false,0.0],[[600.0,true,2592000,2592000.0,0.0,27.573670801999924,27.573670801999924,600,3600,true,false,false,false],false,false,true,true,true,0.0]]',2.58902757367080217231e+06,1,3,0,'N0PAL N4NET');
INSERT INTO "tables" VALUES(61,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N4NET','AIR','HOST','TCP',4428922531930066450,'','[[[600.0,true,2592000,2592000.0,0.0,27.573670801999924,27.573670801999924,600,3600,true,false,false,false],false,false,true,true,true,0.0],[[600.0,true,2592000,2591999.489111634,0.0,28.08455916799994,27.573670801999924,600,3600,true,false,false,false],false,false,true,false,false,0.0]]',2.58902757367080217231e+06,1,3,0,'N4NET');
INSERT INTO "tables" VALUES(67,'FH','["FH",3000,600,true,[["fouls","auto"]],null,false]','GUEST1','TCP','GUEST2','TCP',3847175765639397260,'','[[[600.0,true,3000,3000.0,0.0,328.0049626409999,328.0049626409999,600,750,true,false,false,false],false,false,true,false,false,328.0049626409999],[[600.0,true,3000,3000.0,0.0,328.0049626409999,328.0049626409999,600,750,true,false,false,false],false,false,true,false,false,328.0049626409999]]',3178.004962641,1,3,0,NULL);
INSERT INTO "tables" VALUES(70,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N1BOTH','AIR','RIVAL','TCP',4199042265177224976,'[1,"ChooseSecret","AUTO","21905",null]
[0,"ChooseSecret","AUTO","24680",null]
','[[[600.0,true,2592000,2592000.0,29.980542797,29.292304626999908,29.272847423999906,600,3600,true,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.5890592728474237955e+06,1,3,0,'N1BOTH');
INSERT INTO "tables" VALUES(72,'FH','["FH",2592000,600,true,[["fouls","auto"]],null,false]','N1PASS','AIR','RIVAL','TCP',3481405298312180058,'[1,"ChooseSecret","AUTO","21905",null]
[0,"ChooseSecret","AUTO","24680",null]
','[[[600.0,true,2592000,2592000.0,29.990955836000012,29.76599398899998,29.756949824999992,600,3600,true,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.5890597569498252123e+06,1,3,0,'N1PASS');
INSERT INTO "tables" VALUES(73,'FH','["FH",2592000,600,false,[["fouls","auto"]],null,false]','PLAYER','TCP','RIVAL','TCP',2610454372627930153,'[0,"ChooseSecret","SEAL",null,"0ff3b2f5a36a7509e2934cb4c25492d3"]
[1,"ChooseSecret","AUTO","21905",null]
','[[[598.156054008,true,2592000,2591999.799336851,0.0,34.02830906299994,31.983699921999914,598.156054008,3600,true,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.58903198369992198417e+06,1,3,0,NULL);
INSERT INTO "tables" VALUES(74,'FH','["FH",2592000,600,false,[["fouls","auto"]],null,false]','PLAYER','TCP','RIVAL','TCP',1251081714568694081,'[0,"ChooseSecret","TYPED","13579",null]
[1,"ChooseSecret","AUTO","21905",null]
','[[[600.0,true,2592000,2592000.0,0.0,34.327932487,34.327932487,600,3600,true,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2.58903432793248677629e+06,1,3,0,NULL);
INSERT INTO "tables" VALUES(76,'FH','["FH",0,600,true,[["fouls","auto"]],1,true]','ROBOT','TCP','BOT','TCP',581975037214965869,'[1,"ChooseSecret","DEALT","27653",null]
[0,"ChooseSecret","DEALT","91523",null]
','[[[600.0,true,0,2591999.967135577,0.0,35.9838562729999,35.95099184999992,600,0,true,false,false,false],false,false,true,false,false,0.0],[[600],false,false,true,false,false,0.0]]',2592635.95099185,0,3,0,NULL);
CREATE TABLE tournaments (id INTEGER PRIMARY KEY, is_over INTEGER NOT NULL, fields TEXT NOT NULL);
INSERT INTO "tournaments" VALUES(24,0,'[24,["FOXY",86400,600,true,[],null,false],[["ASKED","TCP"],false,true],7204.778523497,"RUNNING",false,[[["ENTERED","TCP"],false,true],[["STAYED","TCP"],false,true],[["LEFT","TCP"],false,false]],[],[[["ENTERED","STAYED"],25,null,false],[["STAYED","LEFT"],null,[2,0],true],[["LEFT","ENTERED"],null,[0,2],true]]]');
INSERT INTO "tournaments" VALUES(51,0,'[51,["FH",2592000,600,true,[["fouls","auto"]],null,false],[["HOST","TCP"],false,true],7227.5736708019995,"RUNNING",false,[[["HOST","TCP"],false,true],[["N0PAL","AIR"],false,true],[["N2TOUR","TCP"],false,true],[["N3RF","AIR"],true,true],[["N4NET","AIR"],true,true]],[],[[["HOST","N0PAL"],52,null,false],[["N0PAL","N2TOUR"],53,null,false],[["N2TOUR","HOST"],54,null,false],[["N2TOUR","N3RF"],55,null,false],[["N3RF","N0PAL"],56,null,false],[["HOST","N3RF"],57,null,false],[["N3RF","N4NET"],58,null,false],[["N4NET","N2TOUR"],59,null,false],[["N0PAL","N4NET"],60,null,false],[["N4NET","HOST"],61,null,false]]]');
INSERT INTO "tournaments" VALUES(62,1,'[62,["FOXY",2592000,600,true,[],null,false],[["HOST","TCP"],false,true],7227.865499142,"OVER",false,[[["GUEST1","TCP"],false,true],[["GUEST2","TCP"],false,true],[["GUEST3","TCP"],false,true]],[],[[["GUEST1","GUEST2"],63,null,false],[["GUEST2","GUEST3"],64,null,false],[["GUEST3","GUEST1"],65,null,false]]]');
INSERT INTO "tournaments" VALUES(66,0,'[66,["FH",3000,600,true,[["fouls","auto"]],null,false],[["HOST","TCP"],false,true],7228.004962641,"RUNNING",true,[[["GUEST1","TCP"],false,true],[["GUEST2","TCP"],false,true],[["GUEST3","TCP"],false,true]],[],[[["GUEST1","GUEST2"],67,null,false],[["GUEST2","GUEST3"],null,null,false],[["GUEST3","GUEST1"],null,null,false]]]');
INSERT INTO "tournaments" VALUES(68,0,'[68,["FOXY",172800,600,true,[],null,false],[["N4NET","AIR"],true,true],604828.856302804,"OPEN",false,[[["N1BOTH","TCP"],false,true],[["N4TCP","AIR"],true,true]],[],[]]');
CREATE INDEX ladder ON standings (kind, rating DESC) WHERE owned;
CREATE INDEX played_first ON results (first, first_side);
CREATE INDEX played_second ON results (second, second_side);
CREATE INDEX awaited_contacts ON contacts (awaited) WHERE awaited IS NOT NULL;
CREATE INDEX mail_age ON mail (newest_s);
CREATE INDEX solved ON solvers (solved_day, place);
CREATE INDEX tournaments_over ON tournaments (is_over);
CREATE INDEX awaited ON tables (awaits) WHERE awaits IS NOT NULL AND NOT set_aside;
CREATE INDEX forgettable ON accounts (side, used, name) WHERE password IS NULL AND games = '[]';
CREATE INDEX keys ON accounts (key);
CREATE TRIGGER owned AFTER UPDATE OF password ON accounts WHEN new.password IS NOT NULL
BEGIN UPDATE standings SET owned = 1 WHERE name = new.name AND side = new.side; END;
CREATE TRIGGER opened AFTER INSERT ON accounts
BEGIN UPDATE sides SET names = names + 1 WHERE side = new.side; END;
CREATE TRIGGER forgotten AFTER DELETE ON accounts
BEGIN UPDATE sides SET names = names - 1 WHERE side = old.side; END;
CREATE TRIGGER banned AFTER INSERT ON bans
BEGIN UPDATE counters SET sysop_edits = sysop_edits + 1; END;
CREATE TRIGGER unbanned AFTER DELETE ON bans
BEGIN UPDATE counters SET sysop_edits = sysop_edits + 1; END;
CREATE TRIGGER reset AFTER INSERT ON revoked
BEGIN UPDATE counters SET sysop_edits = sysop_edits + 1; END;
COMMIT;
PRAGMA application_id = 1179605070;
PRAGMA user_version = 2;
