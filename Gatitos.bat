@echo off
rem Double-click on Windows to play. Any gatitos command or flag may follow.
rem ASCII only: a console's code page varies.
setlocal
pushd "%~dp0"
if not exist run.py goto still_zipped
rem Where uv installs itself.
set "PATH=%PATH%;%USERPROFILE%\.local\bin"

call uv --version >nul 2>&1
if %errorlevel%==0 goto with_uv
set "PYTHON=py"
call py -c "import sys; sys.exit(sys.hexversion < 0x030B0000)" >nul 2>&1
if %errorlevel%==0 goto with_python
set "PYTHON=python"
call python -c "import sys; sys.exit(sys.hexversion < 0x030B0000)" >nul 2>&1
if %errorlevel%==0 goto with_python

echo Gatitos needs uv, which brings Python. Press Y to install it from astral.sh.
echo Gatitos necesita uv, que trae Python. Pulsa S para instalarlo desde astral.sh.
choice /c:YSN
if not %errorlevel%==1 if not %errorlevel%==2 exit /b 1
powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/install.ps1 | iex"
call uv --version >nul 2>&1
if %errorlevel%==0 goto with_uv
echo uv wasn't installed: see above. / No se ha instalado uv: mira el error anterior.
goto failed

:with_uv
call uv run --no-project --python ">=3.11" run.py %*
if %errorlevel%==0 exit /b 0
goto failed

:with_python
call %PYTHON% run.py %*
if %errorlevel%==0 exit /b 0
goto failed

:still_zipped
echo Unpack the whole ZIP first. / Primero descomprime todo el ZIP.

:failed
rem Or the window would close on the message.
pause
exit /b 1
