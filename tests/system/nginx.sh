# shellcheck shell=bash disable=SC2034,SC2154  # own-network.sh sets root and work, and the tests read the site
# Runs the nginx configuration that we ship, with nothing changed but the folder of the certificate.
PATH+=:$root/build/nginx/usr/sbin
name=ludus.school.example site=https://ludus.school.example

new_key=(-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes)
openssl req -x509 "${new_key[@]}" -subj "/CN=The school" -keyout ca.key -out ca.pem 2>/dev/null
openssl req "${new_key[@]}" -subj "/CN=$name" -addext "subjectAltName=DNS:$name,IP:::1" -keyout key.pem -out request 2>/dev/null
certify_for_days() {
  openssl x509 -req -in request -copy_extensions copy -CA ca.pem -CAkey ca.key -days "$1" -out fullchain.pem 2>/dev/null
}

sed "s|/etc/ssl/ludus|$work|" "$root/packaging/nginx/ludus.conf" >ludus.conf
cat >nginx.conf <<CONFIG
daemon off; master_process off; user root; pid nginx.pid;
events {}
http {
  access_log access.log;
  error_log nginx.log info;
  $(for kind in client_body proxy fastcgi uwsgi scgi; do echo "${kind}_temp_path $work;"; done)
  include ludus.conf;
}
CONFIG
start_nginx() {
  nginx -p "$work" -c "$work/nginx.conf" -e stderr 2>>nginx.log &
  nginx=$!
  await nginx curl --silent "http://$name"
}
stop_nginx() { kill "$nginx" && wait "$nginx"; }
export LUDUS_CA_FILE=ca.pem CURL_CA_BUNDLE=ca.pem
