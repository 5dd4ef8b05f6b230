import { chromium } from "@playwright/test"; import fs from "fs";
const b=await chromium.launch({executablePath:process.env.CH});
const g=globalThis; g.P=[];g.errs=[];g.U="http://127.0.0.1:18931/";
for(let i=0;i<4;i++){const c=await b.newContext({viewport:{width:360,height:740},hasTouch:true,isMobile:true});const p=await c.newPage();p.setDefaultTimeout(5000);p.on("pageerror",e=>errs.push(i+":"+e));P.push(p)}
g.sl=ms=>new Promise(r=>setTimeout(r,ms));g.fs=fs;
g.btn=(p,n)=>p.getByRole("button",{name:n}).or(p.getByRole("link",{name:n})).first();
g.shot=(i,n,f)=>P[i].screenshot({path:`/tmp/newcomer/${n}.png`,fullPage:!!f});
g.aria=i=>P[i].locator("body").ariaSnapshot();
for(;;){if(fs.existsSync("q")){const s=fs.readFileSync("q","utf8");fs.unlinkSync("q");if(s.trim()=="quit")break;let o=[];try{await new (async()=>{}).constructor("L",s)((...a)=>o.push(a.join(" ")))}catch(e){o.push(String(e))}fs.writeFileSync("a",o.join("\n")+"\n")}await sl(50)}
await b.close();process.exit()
