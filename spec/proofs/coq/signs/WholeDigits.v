(* The loops of src/exact/whole_sign.cpp, on lists of signed 23-bit digits, lowest first. *)
From Coq Require Import Reals ZArith Bool List Lra Lia Psatz.
From Flocq Require Import Core Mult_error.
From Truevec Require Import Contract Values AnyMode.
Import ListNotations.
Open Scope Z_scope.

Notation base := 8388608 (only parsing).
Notation nearest := (default_mode Binary64).

(* What an int64_t makes of an integer. Nothing is assumed of an overflow. *)
Definition is_int64 (fit : Z -> Z) : Prop := forall z, - 2 ^ 63 <= z < 2 ^ 63 -> fit z = z.
Definition wrapped (z : Z) : Z := (z + 2 ^ 63) mod 2 ^ 64 - 2 ^ 63.

Lemma wrapped_is_int64 : is_int64 wrapped.
Proof. intros z Range. unfold wrapped. rewrite Z.mod_small; lia. Qed.

Definition truncated (a : value) : Z := match a with Finite x _ => Ztrunc x | _ => 2 ^ 63 end.
Definition as_double (digit : Z) : value := round_to Binary64 (whole digit).

Fixpoint joined (a b : list (list (Z * Z))) : list (list (Z * Z)) :=
  match a, b with x :: a, y :: b => (x ++ y) :: joined a b | [], _ => b | _, [] => a end.

(* The pairs of digits in each column of a product. *)
Fixpoint columns (a b : list Z) : list (list (Z * Z)) :=
  match a with
  | [] => map (fun _ => []) (tl b)
  | x :: a => joined (map (fun y => [(x, y)]) b) ([] :: columns a b)
  end.

Definition total (digits : list Z) : Z := fold_right (fun d rest => d + base * rest) 0 digits.
Definition are_within (most : Z) : list Z -> Prop := Forall (fun d => - most <= d <= most).

(* Every digit but the top one is from 0 up to the base. *)
Inductive is_carried : list Z -> Prop :=
| TopDigit d : is_carried [d]
| LowerDigit d rest : 0 <= d < base -> is_carried rest -> is_carried (d :: rest).

Lemma low_and_high c :
  c = Z.land c 8388607 + base * Z.shiftr c 23 /\ 0 <= Z.land c 8388607 < base.
Proof.
  change 8388607 with (Z.ones 23). rewrite Z.land_ones, Z.shiftr_div_pow2 by easy.
  split; [rewrite Z.add_comm; now apply Z.div_mod | now apply Z.mod_pos_bound].
Qed.

Lemma carried_within weight digits : 1 <= weight -> is_carried digits ->
  Z.abs (total digits) <= weight * base ^ Z.of_nat (length digits) ->
  are_within (weight * base) digits.
Proof.
  intros W. induction 1 as [d | d rest Digit _ IH]; cbn [length total fold_right];
    rewrite Nat2Z.inj_succ, Z.pow_succ_r by lia; intros Size; constructor; try easy.
  - cbn [Z.of_nat] in Size. lia.
  - lia.
  - apply IH. unfold total. lia.
Qed.

Definition sign_of_digits (digits : list Z) : option Z :=
  if last digits 0 <? 0 then Some (-1)
  else if existsb (fun d => negb (d =? 0)) digits then Some 1 else Some 0.

Lemma carried_sign digits :
  is_carried digits -> sign_of_digits digits = Some (Z.sgn (total digits)).
Proof.
  unfold sign_of_digits. induction 1 as [d | d rest Digit Carried IH]; [now destruct d |].
  replace (last (d :: rest) 0) with (last rest 0) by now destruct Carried.
  change (total (d :: rest)) with (d + base * total rest). cbn [existsb].
  destruct (existsb _ rest), (_ <? 0), (Z.eqb_spec d 0); cbn [negb orb]; injection IH; intros;
    f_equal; lia.
Qed.

Definition column_sum (column : list (Z * Z)) : Z :=
  fold_right (fun '(x, y) sum => x * y + sum) 0 column.

Lemma joined_total a : forall b,
  total (map column_sum (joined a b)) = total (map column_sum a) + total (map column_sum b).
Proof.
  induction a as [| x a IH]; intros [| y b]; cbn [joined map total fold_right]; try lia.
  assert (column_sum (x ++ y) = column_sum x + column_sum y)
    by (unfold column_sum; induction x as [| []]; cbn [app fold_right]; lia).
  specialize (IH b). unfold total in IH. lia.
Qed.

Lemma joined_length a : forall b, length (joined a b) = Nat.max (length a) (length b).
Proof. induction a; intros []; cbn; auto. Qed.

Lemma columns_total a b : total (map column_sum (columns a b)) = total a * total b.
Proof.
  induction a as [| x a IH]; cbn [columns].
  - induction (tl b) as [| y rest IH]; [easy |]. unfold total in *. cbn [map fold_right] in *.
    now rewrite IH.
  - rewrite joined_total.
    assert (Row : total (map column_sum (map (fun y => [(x, y)]) b)) = x * total b).
    { clear. unfold total. induction b; cbn [map fold_right column_sum]; lia. }
    rewrite Row. unfold total in *. cbn [map fold_right column_sum]. lia.
Qed.

Lemma columns_length a b : length (columns a b) = (length a + Nat.pred (length b))%nat.
Proof.
  induction a; cbn [columns]; rewrite ?joined_length, map_length; [now destruct b |].
  cbn [length]. lia.
Qed.

Definition column_size (column : list (Z * Z)) : Z :=
  fold_right (fun '(x, y) sum => Z.abs (x * y) + sum) 0 column.

Lemma joined_sizes s t a : 0 <= s -> 0 <= t -> Forall (fun c => column_size c <= s) a ->
  forall b, Forall (fun c => column_size c <= t) b ->
  Forall (fun c => column_size c <= s + t) (joined a b).
Proof.
  intros S T. induction 1 as [| x a X A IH]; [intros b; apply Forall_impl; lia |].
  destruct 1 as [| y b Y B]; constructor; auto; [lia | revert A; apply Forall_impl; lia |].
  assert (column_size (x ++ y) = column_size x + column_size y); [| lia].
  clear. unfold column_size. induction x as [| []]; cbn [app fold_right]; lia.
Qed.

Lemma columns_sizes s t a b : 0 <= s -> 0 <= t -> are_within s a -> are_within t b ->
  Forall (fun c => column_size c <= Z.of_nat (length a) * (s * t)) (columns a b).
Proof.
  intros S T A B. induction A as [| x a X A IH]; cbn [columns length].
  - now apply Forall_map, Forall_forall.
  - rewrite Nat2Z.inj_succ, Z.mul_succ_l, Z.add_comm. apply joined_sizes; try nia.
    + apply Forall_map. revert B. apply Forall_impl. intros y Y. cbn [column_size fold_right].
      rewrite Z.add_0_r, Z.abs_mul. apply Z.mul_le_mono_nonneg; lia.
    + constructor; [cbn [column_size fold_right]; nia | easy].
Qed.

Lemma fraction_is_number x : is_number Binary64 x ->
  generic_format radix2 (FLT_exp (-1074) 53) (x - IZR (Ztrunc x)) /\
  (Rabs (x - IZR (Ztrunc x)) < 1)%R.
Proof.
  intros [G _].
  assert (Size : (Rabs (x - IZR (Ztrunc x)) < 1 /\ Rabs (x - IZR (Ztrunc x)) <= Rabs x)%R).
  { unfold Ztrunc. pose proof (Zfloor_lb x). pose proof (Zfloor_ub x). pose proof (Zceil_ub x).
    pose proof (Zceil_lb x). case Rlt_bool_spec; intros Sign.
    - pose proof (IZR_le _ _ (Zceil_glb 0 x ltac:(lra))). rewrite !Rabs_left1; lra.
    - pose proof (IZR_le _ _ (Zfloor_lub 0 x Sign)). rewrite !Rabs_pos_eq; lra. }
  split; [| easy]. apply proj2 in Size. apply FLT_format_generic in G as [[m e] -> M E]; [| easy].
  cbn [Fnum Fexp] in M, E. destruct (Z_le_gt_dec 0 e).
  - unfold F2R. cbn [Fnum Fexp]. rewrite <- (IZR_Zpower radix2), <- mult_IZR, Ztrunc_IZR by easy.
    rewrite Rminus_eq_0. apply generic_format_0.
  - set (t := Ztrunc _) in *.
    assert (Same : (F2R (Float radix2 m e) - IZR t = F2R (Float radix2 (m - t * 2 ^ (- e)) e))%R).
    { unfold F2R. cbn [Fnum Fexp].
      rewrite minus_IZR, mult_IZR, (IZR_Zpower radix2), bpow_opp by lia.
      field. apply Rgt_not_eq, bpow_gt_0. }
    rewrite Same in *. rewrite <- !F2R_Zabs in Size. apply le_F2R in Size.
    eapply generic_format_FLT, FLT_spec; [reflexivity | | exact E].
    exact (Z.le_lt_trans _ _ _ Size M).
Qed.

Section Loops.
Variable fit : Z -> Z.

Fixpoint carry_from (carry : Z) (digits : list Z) : list Z :=
  match digits with
  | [] => []
  | [top] => [fit (top + carry)]
  | d :: rest => let c := fit (carry + d) in Z.land c 8388607 :: carry_from (Z.shiftr c 23) rest
  end.
Definition carry_through := carry_from 0.

Fixpoint split_into (size : nat) (number : value) : list Z :=
  match size with
  | O => []
  | S n => let top := fit (truncated number) in
           split_into n (times nearest (minus nearest number (as_double top)) (constant 1 23))
             ++ [top]
  end.

Definition add_column (column : list (Z * Z)) (carry : Z) : Z :=
  fold_left (fun c '(x, y) => fit (c + fit (x * y))) column carry.

Fixpoint add_columns (carry : Z) (all : list (list (Z * Z))) : list Z :=
  match all with
  | [] => [carry]
  | column :: rest =>
      let c := add_column column carry in Z.land c 8388607 :: add_columns (Z.shiftr c 23) rest
  end.
Definition multiply_into (a b : list Z) : list Z := add_columns 0 (columns a b).

Fixpoint add_into (a b : list Z) (sign : Z) : list Z :=
  match a with
  | [] => []
  | x :: a =>
    fit (x + match b with [] => 0 | y :: _ => fit (sign * y) end) :: add_into a (tl b) sign
  end.

Hypothesis Fit : is_int64 fit.

Lemma carry_is_right digits : are_within (2 ^ 62) digits -> digits <> [] ->
  forall carry, - 2 ^ 41 <= carry <= 2 ^ 41 ->
  is_carried (carry_from carry digits) /\ total (carry_from carry digits) = carry + total digits.
Proof.
  induction 1 as [| d rest D _ IH]; [easy |]. intros _ carry C. cbn [carry_from].
  rewrite !Fit by lia. destruct rest as [| e rest].
  - split; [constructor | cbn [total fold_right]; lia].
  - pose proof (low_and_high (carry + d)).
    destruct (IH ltac:(discriminate) (Z.shiftr (carry + d) 23)) as [Carried Total]; [lia |].
    split; [constructor; tauto |]. unfold total in *. cbn [fold_right] in *. lia.
Qed.

Lemma column_is_right column : forall carry, Z.abs carry + column_size column < 2 ^ 63 ->
  add_column column carry = carry + column_sum column /\
  Z.abs (column_sum column) <= column_size column.
Proof.
  assert (Size : forall c, 0 <= column_size c)
    by (unfold column_size; induction c as [| []]; cbn [fold_right]; lia).
  induction column as [| [x y] rest IH]; intros carry; [cbn; lia |]. specialize (Size rest).
  unfold add_column, column_size, column_sum in *. cbn [fold_left fold_right].
  generalize (x * y). intros z Fits. rewrite (Fit z), Fit by lia. specialize (IH (carry + z)). lia.
Qed.

Lemma columns_are_right all : Forall (fun c => column_size c <= 2 ^ 62) all ->
  forall carry, - 2 ^ 41 <= carry <= 2 ^ 41 -> let digits := add_columns carry all in
  is_carried digits /\ length digits = S (length all) /\
  total digits = carry + total (map column_sum all).
Proof.
  induction 1 as [| column rest Size _ IH]; intros carry C; cbn [add_columns].
  { repeat split. constructor. }
  destruct (column_is_right column carry) as [-> ?]; [lia |].
  pose proof (low_and_high (carry + column_sum column)).
  destruct (IH (Z.shiftr (carry + column_sum column) 23)) as (? & ? & ?); [lia |].
  split; [constructor; tauto |]. unfold total in *. cbn [length map fold_right]. lia.
Qed.

Lemma product_is_right s t a b : 0 <= s -> 0 <= t -> are_within s a -> are_within t b ->
  (1 <= length b)%nat -> Z.of_nat (length a) * (s * t) <= 2 ^ 62 ->
  let digits := multiply_into a b in
  is_carried digits /\ length digits = (length a + length b)%nat /\
  total digits = total a * total b.
Proof.
  intros S T A B Some Fits. unfold multiply_into.
  destruct (columns_are_right (columns a b)) with (carry := 0) as (? & -> & ->); [| easy |].
  - generalize (columns_sizes s t a b S T A B). apply Forall_impl. lia.
  - rewrite columns_length, columns_total. repeat split; easy || lia.
Qed.

Lemma sum_is_right s t (subtracts : bool) a : 0 <= t -> s + t <= 2 ^ 62 -> are_within s a ->
  forall b, are_within t b -> (length b <= length a)%nat ->
  let digits := add_into a b (if subtracts then -1 else 1) in
  are_within (s + t) digits /\ length digits = length a /\
  total digits = total a + cond_Zopp subtracts (total b).
Proof.
  intros T Fits. induction 1 as [| x a X _ IH]; intros b B L.
  { destruct b; [| easy]. destruct subtracts; repeat constructor. }
  destruct (IH (tl b)) as (W & Length & Total);
    [now destruct B; [constructor |] | destruct b; cbn in *; lia |].
  cbn [add_into length]. rewrite Length. unfold total in *.
  destruct B as [| y b Y _], subtracts; cbn [tl fold_right cond_Zopp] in *;
    rewrite ?(Fit (_ * y)), Fit by lia; (split; [constructor; [lia | easy] | lia]).
Qed.

Lemma total_with_top digits top :
  total (digits ++ [top]) = total digits + top * base ^ Z.of_nat (length digits).
Proof.
  unfold total. induction digits; cbn [app fold_right length]; [cbn [Z.of_nat] |
    rewrite Nat2Z.inj_succ, Z.pow_succ_r by lia]; lia.
Qed.

Lemma exact_step x s : is_number Binary64 x -> round_to Binary64 (Finite x s) = Finite x s.
Proof. intros N. cbn [round_to]. rewrite nearest_number, Rlt_bool_true; easy || apply N. Qed.

Lemma small_is_number x : generic_format radix2 (FLT_exp (-1074) 53) x -> (Rabs x <= 8388608)%R ->
  is_number Binary64 x.
Proof. split; [easy |]. apply Rle_lt_trans with (bpow radix2 23); [easy | now apply bpow_lt]. Qed.

(* The number is a whole multiple of the lowest digit's unit. *)
Lemma split_is_right size : forall x s n, generic_format radix2 (FLT_exp (-1074) 53) x ->
  (Rabs x < 8388608)%R -> (x * IZR (base ^ Z.of_nat size) = IZR n * 8388608)%R ->
  let digits := split_into size (Finite x s) in
  are_within base digits /\ length digits = size /\ total digits = n.
Proof.
  induction size; intros x s n G Size Whole; cbn [split_into truncated].
  { repeat constructor. change (base ^ _) with 1 in Whole. apply Rabs_lt_inv in Size.
    symmetry. apply one_IZR_lt1. lra. }
  destruct (fraction_is_number x) as [Fraction Small%Rabs_lt_inv];
    [apply small_is_number; easy || lra |].
  apply Rabs_lt_inv in Size. set (top := Ztrunc x) in *.
  assert (Top : - base - 1 < top < base + 1) by (split; apply lt_IZR; cbn; lra).
  rewrite Fit by lia. unfold as_double, whole. rewrite exact_step.
  2: { apply small_is_number; [| rewrite <- abs_IZR; apply IZR_le; lia].
       apply generic_format_FLT, (FLT_spec _ _ _ _ (Float radix2 top 0)); cbn; [| lia ..].
       unfold F2R. cbn. ring. }
  unfold minus, times. cbn [rounded default_mode v_sub v_neg v_add]. unfold signed.
  fold (x - IZR top)%R. rewrite exact_step by (apply small_is_number; [easy | apply Rabs_le; lra]).
  cbn [v_mul constant]. rewrite Rmult_1_l.
  apply (mult_bpow_pos_exact_FLT radix2 _ _ _ 23) in Fraction; [| easy].
  change (bpow radix2 23) with 8388608%R in *.
  rewrite exact_step by (apply small_is_number; [easy | apply Rabs_le; lra]).
  rewrite Nat2Z.inj_succ, Z.pow_succ_r, mult_IZR in Whole by lia.
  set (t := xorb _ _).
  destruct (IHsize _ t (n - top * base ^ Z.of_nat size) Fraction) as (W & L & T).
  { apply Rabs_lt. lra. } { rewrite minus_IZR, mult_IZR. lra. }
  split; [apply Forall_app; split; [exact W | repeat constructor; lia] |].
  rewrite app_length, total_with_top, L, T. cbn [length]. lia.
Qed.

End Loops.
