given-names:
  - tags: [she]
    rows: [Ada, Agnes, Beryl, Clarice, Constance, Daphne, Dorcas, Edith, Elsie, Enid, Florrie, Gladys, Hilda, Ivy,
      Mabel, Maud, Millicent, Nellie, Olive, Phyllis, Winifred, Blodwen, Myfanwy, Bridie, Nora, Morag, Golda, Miriam,
      Assunta, Rosina, Odette, Eleni, Kamala, Shirin, Mei, Adjoa, Amina, Vashti]
  - tags: [he]
    rows: [Albert, Ambrose, Archie, Basil, Cecil, Clement, Cuthbert, Edgar, Ernest, Gilbert, Herbert, Horace, Lionel,
      Monty, Osbert, Percy, Reggie, Rupert, Septimus, Stanley, Wilfred, Emrys, Idris, Declan, Fergus, Hamish, Isidore,
      Solly, Carlo, Luigi, Gaston, Stavros, Dev, Homi, Chung, Kwame, Yusuf, Cornelius]
  - tags: [she, he, they]
    rows: [Billie, Bobbie, Bunny, Cyd, Evelyn, Frankie, Hilary, Jocelyn, Jo, Laurie, Leslie, Pip, Vivian, Ayo, Nur,
      Jin]
family-names: [Ackroyd, Applegarth, Bagshaw, Blenkin, Bunce, Catchpole, Chivers, Crump, Dimmock, Dunnage, Entwistle,
  Fothergill, Gathercole, Gudgeon, Hebblethwaite, Huckle, Jellicoe, Kettley, Larkin, Lumb, Mayhew, Mossop, Nettleship,
  Oddie, Peabody, Pilbeam, Quill, Ramsden, Scattergood, Spurling, Thrupp, Tozer, Umpleby, Varley, Wagstaff, Yelland,
  Penhallow, Trevithick, Bevan, Pugh, Prothero, Buchan, Geddes, McPhail, Devlin, Hanratty, Quigley, Boswell, Lovell,
  Abrahams, Feldman, Mendoza, Bertorelli, Marchetti, Rossi, Camilleri, Duval, Maes, Lindqvist, Georgiou, Bose, Mistry,
  Wadia, Miah, Fong, Soo, Quartey, Cole, Brathwaite, Hassan]
