services:
  thieves:
    build: .
    env_file: .env
    volumes:
      - data:/var/lib/thieves
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
