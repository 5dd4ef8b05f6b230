error_no_player = Ese jugador no existe.
error_name_unkind = Elige un nombre más amable, por favor. Si de verdad te llamas así, un admin puede ponértelo.
error_name_needs_letter = Un nombre necesita al menos una letra.
error_name_too_long = Un nombre puede tener { $most } { $most ->
    [one] carácter
   *[other] caracteres
} como máximo.
error_name_has_at = Un nombre no puede llevar @.
error_name_has_controls = Un nombre no puede llevar saltos de línea ni caracteres de control.
error_name_of_bot = Así se llama uno de nuestros bots.
error_name_of_deleted = Ese nombre está reservado para los jugadores que se fueron.
error_too_many_tries = Demasiados intentos fallidos. Espera medio minuto e inténtalo de nuevo.
error_invitation_needed = Este sitio es privado. Pide una invitación a un admin.
error_bad_invitation = Esa invitación ya se usó o caducó. Pide otra a un admin.
error_sign_ups_closed = Este sitio no acepta cuentas nuevas.
error_bad_login = El nombre y la contraseña no coinciden.
error_confirm_first = Primero pulsa «Confirma que eres tú» y luego haz esto en menos de cinco minutos.
error_account_needed = Para eso hace falta una cuenta. Crea una primero.
error_account_has_no_password = Para eso hace falta una contraseña, y esta cuenta no tiene.
error_wrong_password = Esa no es tu contraseña.
error_rename_needs_password = Entras con tu nombre, así que necesitas tu contraseña para cambiarlo.
error_logins_busy = Está entrando mucha gente. Inténtalo de nuevo en un momento.
error_password_too_long = Una contraseña puede tener { $most } { $most ->
    [one] carácter
   *[other] caracteres
} como máximo.
error_token_label = Indica para qué es el token, en una línea de hasta { $most } { $most ->
    [one] carácter
   *[other] caracteres
}.
error_too_many_tokens = Una cuenta puede tener { $most } { $most ->
    [one] token
   *[other] tokens
}. Revoca uno primero.
error_no_token = No tienes ese token.
error_no_sign_on = Este sitio no tiene acceso único.
error_sign_on_other_person = Eso no confirmó esta cuenta. Accede de nuevo como su titular.
error_sign_on_has_no_account = Ese acceso no tiene cuenta aquí. Para vincularlo a la tuya, ve a Ajustes. Para crear otra cuenta con él, cierra sesión primero.
error_sign_on_linked = Ese acceso pertenece a otra cuenta de aquí, o la tuya ya está vinculada.
error_sign_on_stale = Ese acceso tardó demasiado o se inició en otro navegador. Empieza de nuevo, por favor.
error_sign_on_unreachable = El servicio de acceso no responde. Inténtalo de nuevo en un momento.
error_sign_on_unchecked = No se pudo verificar ese acceso. Empieza de nuevo y, si vuelve a fallar, avisa a quien administra este sitio.
error_sign_on_not_allowed = Esa cuenta no puede acceder aquí. Prueba con la de tu escuela o tu trabajo.
error_admin_protected = A un admin solo se le puede hacer eso desde la línea de comandos.
error_overall_is_sum = La puntuación general es una suma. Quita las victorias de un juego.
error_no_score = Este jugador no tiene puntuación en ese ranking.
error_guest_has_no_password = Un invitado no tiene contraseña que restablecer.
error_login_ended = Esa sesión terminó. Vuelve a entrar o juega como invitado.
error_banned = Un admin de este sitio bloqueó a este jugador.
error_login_needed = Para eso hace falta una sesión. Empieza como invitado, con las cookies activadas.
error_admin_only = Solo un admin puede hacer eso.
error_no_backups = Este sitio no hace copias de seguridad por sí solo.
error_backup_link_old = Ese enlace caducó. Crea otro en la página Admin.
error_name_locked = Un admin te puso ese nombre, así que se mantiene 30 días. Si necesitas cambiarlo antes, pídeselo.
error_name_taken_suggestion = Ese nombre ya está en uso. ¿Qué tal «{ $suggestion }»?
error_name_taken = Ese nombre ya está en uso. Prueba con otro.
error_no_profile = Este jugador no tiene perfil aquí. Puede que haya dejado el sitio.
error_backup_failed = Falló la copia de seguridad: { $cause }.
error_weak_password = Esa contraseña es muy fácil de adivinar. { $reason } Tres palabras raras juntas funcionan bien.
error_weak_own_name = Contiene tu nombre.
error_weak_short = Tiene que ser más larga.
error_weak_key_row = Las filas de teclas seguidas son fáciles de adivinar.
error_weak_key_pattern = Los patrones cortos de teclado son fáciles de adivinar.
error_weak_repeated_letter = Las repeticiones como «aaa» son fáciles de adivinar.
error_weak_repeated_part = Algo como «abcabcabc» es casi tan fácil de adivinar como «abc».
error_weak_top_ten = Es una de las 10 contraseñas más comunes.
error_weak_top_hundred = Es una de las 100 contraseñas más comunes.
error_weak_common = Es una contraseña muy común.
error_weak_nearly_common = Se parece a una contraseña muy usada.
error_weak_sequence = Las secuencias como abc o 6543 son fáciles de adivinar.
error_weak_year = Los años recientes son fáciles de adivinar.
error_weak_word = Una palabra sola es fácil de adivinar.
error_weak_date = Las fechas suelen ser fáciles de adivinar.
error_weak_name = Los nombres y apellidos solos son fáciles de adivinar.
error_weak_common_name = Los nombres y apellidos comunes son fáciles de adivinar.
error_not_an_email = Eso no parece una dirección de correo.
error_password_changed_since_mail = La contraseña cambió desde que se envió este enlace. Entra a tu cuenta y ábrelo otra vez.
error_email_in_use = Otra cuenta de aquí ya usa este correo. Quítalo primero de esa cuenta.
error_link_spent = Ese enlace ya se usó o caducó. Pide otro.
error_site_sends_no_mail = Este sitio no puede enviar correos. Usa tu código de recuperación o pide un enlace a un admin.
error_email_missing = Escribe tu correo electrónico.
error_recovery_code_wrong = El nombre y el código de recuperación no coinciden.
error_reset_fields = Envía `token`, o `name` y `recovery_code`.
