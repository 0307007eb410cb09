async function e(t){try{return await navigator.clipboard.writeText(t.value),!0}catch{return t.focus(),t.setSelectionRange(0,t.value.length),document.execCommand("copy")}}export{e as c};
