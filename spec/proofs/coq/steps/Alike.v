(* Two values are alike if they have the same sign, and are both zero, infinite or NaN, or none of
   these. Only a sum can make different kinds of result from operands that are alike. *)
From Coq Require Import Reals ZArith Bool Lra Psatz.
From Flocq Require Import Core.
From Truevec Require Import Near Contract Values.
Open Scope R_scope.

Definition alike (a b : value) : Prop :=
  match a, b with
  | NaN, NaN => True
  | Infinite s, Infinite t => s = t
  | Finite x s, Finite y t => s = t /\ (x = 0 <-> y = 0)
  | _, _ => False
  end.

Lemma alike_refl a : alike a a.
Proof. now destruct a. Qed.

Lemma alike_trans a b c : alike a b -> alike b c -> alike a c.
Proof. destruct a, b, c; cbn; intuition congruence. Qed.

Lemma alike_sign a b : alike a b -> sign_of a = sign_of b.
Proof. destruct a, b; cbn; tauto. Qed.

Lemma alike_finite a b : alike a b -> is_finite_value a = is_finite_value b.
Proof. now destruct a, b. Qed.

Lemma alike_special a b : alike a b -> is_special a = true -> b = a.
Proof.
  destruct a as [| | x s], b as [| | y t]; cbn; try easy; [congruence |].
  case Req_bool_spec; [intros -> [-> Z] _; f_equal; tauto | easy].
Qed.

Lemma alike_near n x s y t : near n x y -> x <> 0 ->
  is_consistent (Finite x s) -> is_consistent (Finite y t) -> alike (Finite x s) (Finite y t).
Proof. intros N%near_sign. cbn. destruct s, t; intros; (split; [easy || lra | lra]). Qed.

Lemma alike_mul a b c d : alike a c -> alike b d -> alike (v_mul a b) (v_mul c d).
Proof.
  destruct a as [| | x s], c as [| | z s']; try easy; destruct b as [| | y t], d as [| | w t'];
    try easy; cbn [alike v_mul].
  - now intros -> ->.
  - intros -> [-> Z]. do 2 case Req_bool_spec; cbn; tauto.
  - intros [-> Z] ->. do 2 case Req_bool_spec; cbn; tauto.
  - intros [-> Z] [-> Z']. split. easy.
    split; intros [E | E]%Rmult_integral; apply Rmult_eq_0_compat; tauto.
Qed.

Definition v_inverse : value -> value := v_div (whole 1).

Lemma inverse_not_zero x : x <> 0 -> 1 / x <> 0.
Proof. unfold Rdiv. rewrite Rmult_1_l. apply Rinv_neq_0_compat. Qed.

Lemma inverse_of_finite x s :
  v_inverse (Finite x s) = if Req_bool x 0 then Infinite s else Finite (1 / x) s.
Proof. cbn. rewrite (Req_bool_false 1) by lra. now destruct s. Qed.

Lemma div_by_inverse a b : v_div a b = v_mul a (v_inverse b).
Proof.
  destruct b as [| t | y t]. now destruct a.
  { destruct a, t; cbn; rewrite ?Rmult_0_r, ?(Req_bool_true 0); easy. }
  rewrite inverse_of_finite. destruct a; cbn; case (Req_bool_spec y 0); try easy; intros N.
  - now rewrite Req_bool_false by now apply inverse_not_zero.
  - f_equal. now field.
Qed.

Lemma mul_commutes a b : v_mul a b = v_mul b a.
Proof. destruct a, b; cbn; try easy; rewrite xorb_comm; try easy. now rewrite Rmult_comm. Qed.

(* A stage may give up with NaN wherever it likes. *)
Definition mirrors (computed exact : value) : Prop := computed = NaN \/ alike computed exact.

Lemma mirrors_after a b c : alike a b -> mirrors b c -> mirrors a c.
Proof. intros A [-> | B]; [left; now destruct a | right; now apply (alike_trans _ b)]. Qed.

Lemma mirrors_neg a b : mirrors a b -> mirrors (v_neg a) (v_neg b).
Proof.
  intros [-> | A]; [now left | right]. destruct a, b; cbn in *; try easy; [congruence |].
  destruct A as [-> Z]. split. easy. lra.
Qed.

Lemma mirrors_abs a b : mirrors a b -> mirrors (v_abs a) (v_abs b).
Proof.
  intros [-> | A]; [now left | right]. destruct a, b; cbn in *; try easy.
  split. easy. destruct A as [_ Z]. unfold Rabs. do 2 destruct Rcase_abs; lra.
Qed.

Lemma mirrors_mul a b c d : mirrors a c -> mirrors b d -> mirrors (v_mul a b) (v_mul c d).
Proof.
  intros [-> | A]. now left. intros [-> | B]; [left; now destruct a | right; now apply alike_mul].
Qed.

Lemma mirrors_inverse a b : mirrors a b -> mirrors (v_inverse a) (v_inverse b).
Proof.
  intros [-> | A]; [now left | right]. destruct a as [| | x s], b as [| | y t]; try easy.
  { rewrite A. apply alike_refl. }
  destruct A as [-> Z]. rewrite !inverse_of_finite.
  pose proof (inverse_not_zero x). pose proof (inverse_not_zero y).
  do 2 case Req_bool_spec; cbn; tauto.
Qed.

Lemma mirrors_sqrt a b : is_consistent a -> is_consistent b -> mirrors a b ->
  mirrors (v_sqrt a) (v_sqrt b).
Proof.
  intros Ca Cb [-> | A]; [now left | right]. destruct a as [| | x s], b as [| | y t]; try easy.
  { rewrite A. apply alike_refl. }
  destruct A as [-> Z]. cbn in *.
  do 2 case Rlt_bool_spec; cbn; try easy; try (destruct t; lra). intros Y X. split. easy.
  split; intros E%sqrt_eq_0; auto; apply Z in E; rewrite E; apply sqrt_0.
Qed.

(* A sum of finite terms needs more: that it is zero just if the exact sum is, and else that it has
   its sign. *)
Lemma mirrors_add a b c d : mirrors a c -> mirrors b d ->
  (is_finite_value a = true -> is_finite_value b = true ->
   exists n, near n (real_of a + real_of b) (real_of c + real_of d)) ->
  mirrors (v_add a b) (v_add c d).
Proof.
  intros [-> | A]. now left. intros [-> | B] N; [left; now destruct a | right].
  destruct a as [| | x s], c as [| | z s']; try easy; destruct b as [| | y t], d as [| | w t'];
    try easy; cbn in A, B |- *; try easy. { rewrite A, B. apply alike_refl. }
  destruct A as [-> _], B as [-> _], N as [n N%near_sign]; try easy. cbn in N.
  split; [| lra]. do 2 case Rcompare_spec; easy || lra.
Qed.

Lemma finite_add a b : is_finite_value (v_add a b) = is_finite_value a && is_finite_value b.
Proof. now destruct a as [| [] |], b as [| [] |]. Qed.

Lemma finite_neg a : is_finite_value (v_neg a) = is_finite_value a.
Proof. now destruct a. Qed.

Lemma finite_abs a : is_finite_value (v_abs a) = is_finite_value a.
Proof. now destruct a. Qed.

Lemma finite_mul a b : is_finite_value (v_mul a b) = is_finite_value a && is_finite_value b.
Proof. destruct a, b; cbn; try easy; now case Req_bool. Qed.

Lemma round_not_finite F a : is_finite_value a = false -> round_to F a = a.
Proof. now destruct a. Qed.

Lemma special_if_not_finite a : is_finite_value a = false -> is_special a = true.
Proof. now destruct a. Qed.

Lemma special_mul a b : is_special a = true \/ is_special b = true -> is_special (v_mul a b) = true.
Proof.
  destruct a as [| | x s], b as [| | y t]; cbn; try easy; try now case Req_bool.
  intros Z. apply Req_bool_true, Rmult_eq_0_compat. revert Z. do 2 case Req_bool_spec; auto.
  now intros _ _ [].
Qed.

Lemma sign_of_mul a b : v_mul a b <> NaN ->
  a <> NaN /\ sign_of (v_mul a b) = xorb (sign_of a) (sign_of b).
Proof. destruct a, b; cbn; try easy; now case Req_bool. Qed.
