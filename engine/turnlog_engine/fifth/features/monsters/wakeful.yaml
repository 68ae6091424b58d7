gm: wakeful
