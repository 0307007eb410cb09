function o(c,n){const e=document.createElement("a");e.href=URL.createObjectURL(n),e.download=c,e.click()}export{o as d};
